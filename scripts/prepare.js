// Builds the CLI when npm installs this repository from a git URL. pnpm runs this too, in the course of that build.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  // Under `npm install --global`, these would make the build's own installs global.
  for (const name of ['global', 'prefix', 'location']) delete process.env[`npm_config_${name}`];
  await import('./setup.js');
}

export {};
