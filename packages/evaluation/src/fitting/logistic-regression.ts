export interface Observation {
  features: ArrayLike<number>;
  /** A share from 0 to 1. */
  target: number;
  weight: number;
  /** A fixed addition to the logit. */
  offset: number;
}

/** Solves `matrix · x = vector` in place by elimination; the matrix is positive definite, so no pivot is 0. */
function solve(matrix: Float64Array[], vector: Float64Array): Float64Array {
  for (const [pivot, pivotRow] of matrix.entries()) {
    for (const [index, row] of matrix.entries()) {
      if (index === pivot) continue;
      const factor = row[pivot]! / pivotRow[pivot]!;
      for (let column = pivot; column < row.length; column++) row[column]! -= factor * pivotRow[column]!;
      vector[index]! -= factor * vector[pivot]!;
    }
  }
  return vector.map((value, index) => value / matrix[index]![index]!);
}

/** Coefficients by Newton's method. The ridge penalty keeps that of a feature which never varies at 0. */
export function logisticRegression(observations: readonly Observation[], size: number, ridge = 1): number[] {
  const coefficients = new Float64Array(size);
  for (let iteration = 0; iteration < 30; iteration++) {
    const gradient = coefficients.map((value) => -ridge * value);
    const hessian = Array.from({ length: size }, () => new Float64Array(size));
    for (const { features, target, weight, offset } of observations) {
      let logit = offset;
      for (let i = 0; i < size; i++) logit += coefficients[i]! * features[i]!;
      const probability = 1 / (1 + Math.exp(-logit));
      for (let i = 0; i < size; i++) {
        if (features[i] === 0) continue;
        gradient[i]! += weight * (target - probability) * features[i]!;
        const curvature = weight * probability * (1 - probability) * features[i]!;
        const row = hessian[i]!;
        for (let j = 0; j <= i; j++) row[j]! += curvature * features[j]!;
      }
    }
    for (const [i, row] of hessian.entries()) {
      row[i]! += ridge;
      for (let j = 0; j < i; j++) hessian[j]![i] = row[j]!;
    }
    const step = solve(hessian, gradient);
    for (let i = 0; i < size; i++) coefficients[i]! += step[i]!;
    if (step.every((change) => Math.abs(change) < 0.005)) break;
  }
  return [...coefficients];
}
