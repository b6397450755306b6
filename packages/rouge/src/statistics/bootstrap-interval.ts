import { mean } from './mean.js';
import { checkScores, type ResamplingOptions, resolveResampling, seededRandom } from './resampling.js';

export interface Interval {
  mean: number;
  low: number;
  high: number;
}

/** The mean of per-item scores, with its percentile bootstrap interval. */
export function bootstrapInterval(scores: readonly number[], options: ResamplingOptions = {}): Interval {
  checkScores(scores);
  const { confidence, resamples, seed } = resolveResampling(options);
  const random = seededRandom(seed);
  const means = new Float64Array(resamples).map(() => {
    let sum = 0;
    for (let draw = 0; draw < scores.length; draw++) sum += scores[Math.floor(random() * scores.length)]!;
    return sum / scores.length;
  });
  means.sort();
  const tail = Math.floor((resamples * (1 - confidence)) / 2);
  return { mean: mean(scores), low: means[tail]!, high: means[resamples - 1 - tail]! };
}
