import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { cli, libraries, manifestOf, output, root, tarballOf } from './workspace.js';

declare module 'vitest' {
  interface ProvidedContext {
    scratch: string;
  }
}

/** Packs every built package into a folder outside the checkout. */
export default async function pack({ provide }: TestProject) {
  const scratch = mkdtempSync(join(tmpdir(), 'infodist-install-'));
  const { packageManager } = manifestOf(root);
  await Promise.all(
    [...libraries, cli].map((folder) =>
      output(root, 'npx', '-y', packageManager, '--dir', folder, 'pack', '--out', tarballOf(scratch, folder)),
    ),
  );
  provide('scratch', scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
