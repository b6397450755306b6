import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import base from './tsconfig.base.json' with { type: 'json' };

/** Tests import packages by their public names, and get their source. */
const alias = Object.entries(base.compilerOptions.paths).map(([name, [source]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(source!, import.meta.url)),
}));

export default defineConfig({
  resolve: { alias },
  test: { include: ['{packages,apps}/*/test/**/*.test.ts', 'test/*.test.ts'], testTimeout: 60_000 },
});
