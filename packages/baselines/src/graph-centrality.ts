import { dotWithSum, type Vector } from './vectors/vector.js';
import { VectorIndex } from './vectors/vector-index.js';

/** A graph is quadratic, so it holds only this many sentences: those nearest the centroid. */
const MOST_NODES = 2000;
const DAMPING = 0.85;
const TOLERANCE = 1e-10;

/** Weighted PageRank by the power method, on a symmetric matrix. The ranks have a mean of up to 1. */
function pageRank(rows: readonly Float64Array[]): number[] {
  const degrees = rows.map((row) => row.reduce((sum, weight) => sum + weight, 0) || 1);
  let ranks = rows.map(() => 1);
  for (let change = Infinity; change > TOLERANCE * rows.length; ) {
    const shares = Float64Array.from(ranks, (rank, node) => rank / degrees[node]!);
    const next = rows.map((row) => {
      let inflow = 0;
      for (let node = 0; node < row.length; node++) inflow += row[node]! * shares[node]!;
      return 1 - DAMPING + DAMPING * inflow;
    });
    change = next.reduce((sum, rank, node) => sum + Math.abs(rank - ranks[node]!), 0);
    ranks = next;
  }
  return ranks;
}

function nearestCentroid(units: readonly Vector[]): number[] {
  const all = units.map((_, index) => index);
  if (all.length <= MOST_NODES) return all;
  const nearness = units.map(dotWithSum(units));
  return all.sort((a, b) => nearness[b]! - nearness[a]!).slice(0, MOST_NODES);
}

/**
 * The PageRank of each sentence; 0 outside the graph. `edge` weighs each pair, and each sentence with
 * itself, whose `vectors` have a dot product above 0.
 */
export function graphCentrality(
  units: readonly Vector[],
  vectors: (sentence: number) => Vector,
  edge: (product: number, a: number, b: number) => number,
): number[] {
  const nodes = nearestCentroid(units);
  const rows = nodes.map(() => new Float64Array(nodes.length));
  const index = new VectorIndex();
  nodes.forEach((sentence, a) => {
    const vector = vectors(sentence);
    index.add(vector);
    index.products(vector, (b, product) => {
      rows[a]![b] = rows[b]![a] = edge(product, sentence, nodes[b]!);
    });
  });
  const centrality = units.map(() => 0);
  for (const [node, rank] of pageRank(rows).entries()) centrality[nodes[node]!] = rank;
  return centrality;
}
