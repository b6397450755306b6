import { join } from 'node:path';
import { methods } from '@infodist/core';
import { measureCli } from './processes.js';
import type { Suite } from './suite.js';
import { writeLines } from './write-lines.js';

/** The CLI on 10,000 invented documents of 5 million words, beside a tenth of that. */
export const scale: Suite = async function* ({ inventor, folder }) {
  const [tenth, whole] = [1000, 10_000].map((count) => {
    const documents = inventor.documents(count);
    const write = (name: string, lines: object[]) => writeLines(folder, `${name}-${count}`, lines);
    const all = write('all', documents);
    const halves = [
      write('new', documents.slice(count / 2)),
      '-k',
      write('old', documents.slice(0, count / 2)),
    ];
    const long = write('long', [{ text: documents.map(({ text }) => text).join('\n\n') }]);
    const story = join(folder, `story-${count}.json`);
    measureCli('follow', story, write('story', documents.slice(0, count / 10)));
    const works: Record<string, string[]> = {
      '`summarize`, half known': ['summarize', ...halves],
      '`summarize`, none known': ['summarize', all],
      '`summarize`, as one document': ['summarize', long],
      '`follow`, 10 more in a story of 1,000': ['follow', story, write('more', inventor.documents(10))],
    };
    for (const method of methods.slice(1))
      works[`\`${method}\`, half known`] = ['summarize', ...halves, '-m', method];
    for (const command of ['phrases', 'background', 'distance'])
      works[`\`${command}\` command`] = [command, all];
    return works;
  });
  for (const [work, args] of Object.entries(whole!)) {
    const peer = { name: 'a tenth', ms: measureCli(...tenth![work]!).ms };
    yield { work, ...measureCli(...args), peer };
  }
};
