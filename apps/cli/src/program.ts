import { Command } from 'commander';
import { version } from '../package.json';
import { commands } from './commands/index.js';
import { UsageError } from './errors.js';

const examplesText = (examples: string[]) => `\nExamples:\n${examples.map((line) => `  ${line}`).join('\n')}`;

export const program = new Command('infodist')
  .description('Summarize many documents, and next time say only what is new.')
  .version(version, '-v, --version', 'print the version')
  .helpOption('-h, --help', 'print this help')
  .helpCommand(false)
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .configureOutput({
    outputError(message) {
      throw new UsageError(message.trim().replace(/^error: /, ''));
    },
  })
  // Help is printed as an error where no command was given.
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .addHelpText('after', examplesText(commands.slice(0, 2).flatMap(({ examples }) => examples.slice(0, 2))));

for (const { usage, description, options, examples, load } of commands) {
  const command = program
    .command(usage)
    .description(description)
    .addHelpText('after', examplesText(examples))
    .action(async (...parts) => (await load())(...(parts as never[])));
  for (const option of options) command.addOption(option);
}

// Commander's own answers a mistyped name with the whole help, and no word of what was wrong.
program
  .command('help [command]')
  .description("print a command's options and examples")
  .action((name?: string) => {
    const command = name ? program.commands.find((each) => each.name() === name) : program;
    if (!command) throw new UsageError(`unknown command '${name}'; --help lists them`);
    command.help();
  });
