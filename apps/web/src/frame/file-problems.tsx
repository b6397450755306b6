import { Button } from '../parts/button.js';
import { Windowed } from '../parts/windowed.js';
import { addFiles, type FileProblem, problems } from '../state/intake.js';
import { importStory } from '../state/story-file.js';

/** A reader's message names the command-line options that would mend the fault. Here each is a field. */
const remedies = [
  { flag: '--from', option: 'format', label: 'Format' },
  { flag: '--encoding', option: 'encoding', label: 'Encoding' },
  { flag: '--text-field', option: 'textField', label: 'Text field' },
  { flag: '--date-order', option: 'dateOrder', label: 'Date order' },
];

function Problem({ problem }: { problem: FileProblem }) {
  const { file, pile, message, options, isStory } = problem;
  const fields = remedies.filter(({ flag }) => message.includes(flag));
  const retry = (event: SubmitEvent) => {
    event.preventDefault();
    const given = [...new FormData(event.target as HTMLFormElement)].filter(([, value]) => value !== '');
    void addFiles([file], pile, { ...options, ...Object.fromEntries(given) });
  };
  const open = () => {
    problems.value = problems.value.filter((other) => other !== problem);
    void importStory(file);
  };
  return (
    <li>
      <span>
        <b dir="auto">{file.name}</b>{' '}
        {fields.reduce((text, { flag, label }) => text.replace(flag, `“${label}”`), message)}
      </span>
      {isStory && <Button onClick={open}>Import it</Button>}
      {fields.length > 0 && (
        <form class="row" onSubmit={retry}>
          {fields.map(({ option, label }) => (
            <input
              key={option}
              type="text"
              name={option}
              aria-label={`${label} of ${file.name}`}
              placeholder={label}
            />
          ))}
          <button type="submit" class="button">
            Try again
          </button>
        </form>
      )}
    </li>
  );
}

export function FileProblems() {
  if (problems.value.length === 0) return null;
  return (
    <div class="trouble warning" role="alert">
      <div class="problems">
        <Windowed total={problems.value.length} step={20} noun="messages">
          {(from, to) => (
            <ul>
              {problems.value.slice(from, to).map((problem) => (
                <Problem key={problem} problem={problem} />
              ))}
            </ul>
          )}
        </Windowed>
      </div>
      <Button onClick={() => (problems.value = [])}>Clear messages</Button>
    </div>
  );
}
