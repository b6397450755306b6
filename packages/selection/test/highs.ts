import type { CoverageProblem } from '@infodist/selection';
import loadHighs from 'highs';

/** The problem as an integer programme (Gillick and Favre, 2009) in LP format: x chooses, y covers. */
export function toLinearProgram({ budget, weights, items, conflict }: CoverageProblem): string {
  const term = (factor: number, name: string) => `${factor < 0 ? '-' : '+'} ${Math.abs(factor)} ${name}`;
  const objective = items.map(({ bonus = 0 }, item) => term(bonus, `x${item}`));
  const rows = [`${items.map(({ cost }, item) => term(cost, `x${item}`)).join(' ')} <= ${budget}`];
  const holders = Array.from(weights, (): string[] => []);
  items.forEach(({ elements, requires }, item) => {
    for (const element of Array.from(elements)) holders[element]!.push(`- x${item}`);
    if (requires !== undefined) rows.push(`x${item} - x${requires} <= 0`);
    for (let other = 0; conflict && other < item; other++) {
      if (conflict(other, item)) rows.push(`x${other} + x${item} <= 1`);
    }
  });
  const bounds: string[] = [];
  holders.forEach((terms, element) => {
    if (terms.length === 0 || weights[element] === 0) return;
    objective.push(term(weights[element]!, `y${element}`));
    rows.push(`y${element} ${terms.join(' ')} <= 0`);
    bounds.push(`y${element} <= 1`);
  });
  const binaries = items.map((_, item) => `x${item}`);
  return ['Maximize', objective, 'Subject To', rows, 'Bounds', bounds, 'Binary', binaries, 'End']
    .flat()
    .join('\n');
}

/** Loads HiGHS, and returns a function that gives the optimal value of a programme. */
export async function loadSolver(): Promise<(program: string) => number> {
  const highs = await loadHighs();
  return (program) => {
    const { Status, ObjectiveValue } = highs.solve(program, { mip_rel_gap: 0 });
    if (Status !== 'Optimal') throw new Error(`HiGHS ended with "${Status}"`);
    return Math.round(ObjectiveValue);
  };
}
