import type { BlackBoxProblem, Constraints } from './types.js';

function refuse(name: string, expected: string, got: unknown): never {
  throw new RangeError(`${name} must be ${expected}; got ${got}`);
}

const isIndex = (value: number, length: number) => Number.isInteger(value) && value >= 0 && value < length;

export function checkLimit(name: string, limit: number, least = 0): void {
  if (typeof limit !== 'number' || !(limit >= least)) refuse(name, `a number from ${least} up`, limit);
}

function checkCost(item: number, cost: number): void {
  if (!Number.isFinite(cost) || cost < 0)
    refuse(`The cost of item ${item}`, 'a finite number from 0 up', cost);
}

export function checkWeights(name: string, weights: ArrayLike<number>): void {
  for (let element = 0; element < weights.length; element++) {
    const weight = weights[element]!;
    if (!isIndex(weight, 2 ** 53)) refuse(`${name}[${element}]`, 'an integer from 0 up', weight);
  }
}

/** Checks sets of elements, and counts the sets that hold each element. */
export function countHolders(
  name: string,
  sets: readonly ArrayLike<number>[],
  elementCount: number,
): Int32Array {
  const holders = new Int32Array(elementCount);
  const lastHolder = new Int32Array(elementCount).fill(-1);
  for (let index = 0; index < sets.length; index++) {
    const set = sets[index]!;
    for (let at = 0; at < set.length; at++) {
      const element = set[at]!;
      if (!isIndex(element, elementCount)) {
        refuse(`The elements of ${name} ${index}`, `indexes below ${elementCount}`, element);
      }
      if (lastHolder[element] === index)
        refuse(`The elements of ${name} ${index}`, 'distinct', `${element} twice`);
      lastHolder[element] = index;
      holders[element]!++;
    }
  }
  return holders;
}

export function checkConstraints({ budget, items }: Constraints): void {
  checkLimit('budget', budget);
  items.forEach(({ cost, bonus = 0, requires }, item) => {
    checkCost(item, cost);
    if (!Number.isSafeInteger(bonus)) refuse(`The bonus of item ${item}`, 'an integer', bonus);
    if (requires !== undefined && !isIndex(requires, items.length)) {
      refuse(`The prerequisite of item ${item}`, `an index below ${items.length}`, requires);
    }
  });
  const reachedFrom = new Int32Array(items.length).fill(-1);
  for (let start = 0; start < items.length; start++) {
    let item: number | undefined = start;
    for (; item !== undefined && reachedFrom[item] === -1; item = items[item]!.requires)
      reachedFrom[item] = start;
    if (item !== undefined && reachedFrom[item] === start) {
      refuse('Prerequisites', 'free of cycles', `one through item ${item}`);
    }
  }
}

/** Checks a black-box problem, and returns its objective with a check on each answer. */
export function checkedObjective({
  budget,
  costs,
  objective,
}: BlackBoxProblem): BlackBoxProblem['objective'] {
  checkLimit('budget', budget);
  for (let item = 0; item < costs.length; item++) checkCost(item, costs[item]!);
  return (items) => {
    const value = objective(items);
    return Number.isFinite(value) ? value : refuse(`The objective of [${items}]`, 'a finite number', value);
  };
}
