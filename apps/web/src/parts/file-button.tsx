interface Props {
  label: string;
  multiple?: boolean;
  onPick(files: File[]): void;
}

export const FileButton = ({ label, multiple, onPick }: Props) => (
  <label class="button">
    {label}
    <input
      type="file"
      class="unseen"
      multiple={multiple}
      onChange={({ currentTarget }) => {
        if (currentTarget.files?.length) onPick([...currentTarget.files]);
        // So that the same file can be picked again.
        currentTarget.value = '';
      }}
    />
  </label>
);
