import './setup.js';

// npm runs scripts from the repository's root; paths mean what they meant where the user typed them.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../apps/cli/dist/infodist.cjs', import.meta.url).href);
