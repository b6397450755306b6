import type { Options } from 'tsup';

/** How every published package is built: ESM and CJS, each with its types. */
export const library = {
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  target: 'es2023',
  dts: true,
  clean: true,
} satisfies Options;
