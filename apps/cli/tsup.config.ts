import { cpSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { namedExports } from './scripts/named-exports.js';
import { writeNotices } from './scripts/write-notices.js';

// Only `dependencies` stay outside the bundle: each loads a file of its own by path.
export default defineConfig({
  entry: { infodist: 'src/infodist.ts', worker: 'src/threads/worker.ts' },
  format: 'esm',
  target: 'node20',
  splitting: true,
  clean: true,
  silent: true,
  metafile: true,
  esbuildPlugins: [namedExports('snowball-stemmers', ['newStemmer'])],
  loader: { '.css': 'text' },
  // What bundled CommonJS libraries expect to find.
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  define: { __filename: 'import.meta.filename' },
  async onSuccess() {
    cpSync('../web/dist', 'dist/web', { recursive: true });
    writeNotices('dist/metafile-esm.json', 'dist/NOTICES.txt');
  },
});
