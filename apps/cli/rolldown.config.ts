import { cpSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'rolldown';
import manifest from './package.json' with { type: 'json' };
import { noticesOf } from './scripts/notices-of.js';

// Node 20 starts CommonJS about 30 ms sooner than ES modules, and tsup splits it only by way of slower code.
export default defineConfig({
  input: { infodist: 'src/infodist.ts', worker: 'src/threads/worker.ts' },
  platform: 'node',
  // Each of these loads a file of its own by path.
  external: Object.keys(manifest.dependencies),
  moduleTypes: { '.css': 'text' },
  // The packages go in as they are built, and not by the paths to their source.
  tsconfig: false,
  resolve: { extensionAlias: { '.js': ['.ts', '.js'] } },
  transform: { target: 'node20' },
  // unpdf looks for optional fonts through `import.meta`, and does without them.
  checks: { emptyImportMeta: false },
  output: {
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    minify: true,
    cleanDir: true,
  },
  plugins: [
    {
      // Commander wants this only for commands that are programs of their own, and it is a tenth of `--help`.
      name: 'no-child-process',
      transform: {
        filter: { id: /commander/ },
        handler: (code) => code.replace("require('node:child_process')", '{}'),
      },
    },
    {
      name: 'web-app-and-notices',
      writeBundle() {
        cpSync('../web/dist', 'dist/web', { recursive: true });
        writeFileSync('dist/NOTICES.txt', noticesOf([...this.getModuleIds()]));
      },
    },
  ],
});
