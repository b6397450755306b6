import { Button } from '../parts/button.js';
import { Windowed } from '../parts/windowed.js';
import { addFiles, type FileProblem, problems } from '../state/intake.js';

/** A reader's message names the command-line option that would mend the fault. Here each is a field. */
const options = {
  '--encoding': 'encoding',
  '--text-field': 'textField',
  '--date-order': 'dateOrder',
  '--from': 'format',
};

function Problem({ problem: { file, pile, message, options: tried } }: { problem: FileProblem }) {
  const [flag, option] = Object.entries(options).find(([name]) => message.includes(name)) ?? [];
  const retry = (event: SubmitEvent) => {
    event.preventDefault();
    const given = Object.fromEntries(new FormData(event.target as HTMLFormElement));
    void addFiles([file], pile, { ...tried, ...given });
  };
  return (
    <li>
      <span>
        <b dir="auto">{file.name}</b> {message}
      </span>
      {flag && (
        <form class="row" onSubmit={retry}>
          <input
            type="text"
            name={option}
            aria-label={`${flag} for ${file.name}`}
            placeholder={flag}
            required
          />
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
