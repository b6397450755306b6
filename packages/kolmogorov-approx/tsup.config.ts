import { library } from '../../tsup.base.js';

// The shim gives the CJS build the `import.meta.url` that loading brotli needs.
export default { ...library, entry: ['src/index.ts', 'src/brotli.ts', 'src/english.ts'], shims: true };
