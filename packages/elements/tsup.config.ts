import { library } from '../../tsup.base.js';

export default {
  ...library,
  entry: { index: 'src/index.ts', claims: 'src/claims/index.ts', entities: 'src/entities/index.ts' },
};
