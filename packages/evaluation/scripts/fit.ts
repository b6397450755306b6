// Refits the built-in salience model: npm run fit -- CORPUS...
import { writeFileSync } from 'node:fs';
import { fitSalience } from '../src/index.js';
import { trainingSets } from './training-sets.js';

const model = fitSalience(trainingSets.flatMap(({ clusters }) => clusters));
const file = new URL('../../core/src/salience/coefficients.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(model, null, 2)}\n`);
