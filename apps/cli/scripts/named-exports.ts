import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** Split into a chunk of its own, a CommonJS package would export only `default`. This gives it `names`, as Node does. */
export const namedExports = (name: string, names: string[]): Plugin => ({
  name: 'named-exports',
  setup(build) {
    build.onResolve({ filter: new RegExp(`^${name}$`) }, ({ kind, resolveDir }) =>
      kind === 'dynamic-import' ? { path: name, namespace: name, pluginData: resolveDir } : undefined,
    );
    build.onLoad({ filter: /./, namespace: name }, ({ pluginData }) => ({
      contents: `export { ${names.join(', ')} } from '${name}';`,
      resolveDir: pluginData,
    }));
  },
});
