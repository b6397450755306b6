import { OptionError, shown } from '../errors.js';
import type { SalienceModel } from './model.js';

const isCoefficients = (part: unknown) =>
  part instanceof Object && !Array.isArray(part) && Object.values(part).every(Number.isFinite);

/** Returns a model that is sound. One often comes from JSON, which types do not guard. */
export function checkModel(model: SalienceModel): SalienceModel {
  if (isCoefficients(model?.words) && isCoefficients(model?.pairs)) return model;
  throw new OptionError(
    `model must be plain, or have words and pairs, each an object of numbers; got ${shown(model)}`,
  );
}
