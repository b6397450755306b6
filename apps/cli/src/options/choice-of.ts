import { type Budget, type Choice, checkModel, defaults } from '@infodist/core';
import { UsageError } from '../errors.js';
import { parseFile } from '../input/read-file.js';
import { budgetUnits, type ChoiceFlags, methodFlags, methods } from './choice-options.js';

/** The budget among some flags or a cluster's fields. `core` refuses one that names two units. */
export function budgetOf(fields: ChoiceFlags): Budget | undefined {
  const given = budgetUnits.filter((unit) => fields[unit] != null).map((unit) => [unit, fields[unit]]);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** An option that the method would pass over is a mistake worth hearing of. */
function checkOwnOptions({ method = defaults.method, ...flags }: ChoiceFlags): void {
  for (const name of Object.keys(flags)) {
    const takers = methods.filter((each) => methodFlags[each].some((flag) => flag === name));
    if (takers.length === 0 || takers.includes(method)) continue;
    const flag = name.replace(/[A-Z]/g, '-$&').toLowerCase();
    throw new UsageError(`--${flag} needs --method ${takers.join(' or ')}; the method is ${method}`);
  }
}

// A file is checked as it is read, so that the error names it.
const parseModel = (text: string) => checkModel(JSON.parse(text));

function parseWeights(text: string): Choice['weights'] {
  const weights = JSON.parse(text);
  if (weights instanceof Object && !Array.isArray(weights) && Object.values(weights).every(Number.isFinite))
    return weights;
  throw new Error('weights must be an object of numbers, such as {"ferry": 3}');
}

export async function choiceOf(flags: ChoiceFlags): Promise<Choice> {
  checkOwnOptions(flags);
  const { model, weights } = flags;
  return {
    ...flags,
    budget: budgetOf(flags),
    model: model === undefined || model === 'plain' ? model : await parseFile(model, parseModel),
    weights: weights === undefined ? undefined : await parseFile(weights, parseWeights),
  };
}
