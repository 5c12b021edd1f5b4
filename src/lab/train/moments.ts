import { Matrix, solve } from 'ml-matrix';

/** The sums that a least-squares fit needs. They are the same size however many decisions went into them. */
export interface Moments {
  rows: number;
  /** Row by row. */
  xx: number[];
  xy: number[];
  yy: number;
}

export function noMoments(columns: number): Moments {
  return { rows: 0, xx: new Array(columns * columns).fill(0), xy: new Array(columns).fill(0), yy: 0 };
}

/** `share` is how much the row counts for. */
export function addRow(moments: Moments, x: readonly number[], y: number, share = 1): void {
  const { xx, xy } = moments;
  for (let i = 0; i < x.length; i++) {
    if (x[i] === 0) continue;
    const weighted = share * x[i];
    xy[i] += weighted * y;
    for (let j = 0; j < x.length; j++) xx[i * x.length + j] += weighted * x[j];
  }
  moments.rows += share;
  moments.yy += share * y * y;
}

/** How much y rises with each point of the score that some weights give. */
export function slopeOn({ xx, xy }: Moments, weights: readonly number[]): number {
  const dot = (values: readonly number[], from = 0): number =>
    weights.reduce((total, weight, i) => total + weight * values[from + i], 0);
  const variance = dot(weights.map((_, row) => dot(xx, row * weights.length)));
  return variance > 0 ? dot(xy) / variance : 0;
}

/**
 * Ridge regression toward `prior`. `latitude` is how far, in units of y, one standard deviation of a
 * column may plausibly be from what the prior makes of it. With 0 the column keeps its prior.
 */
export function fit({ rows, xx, xy, yy }: Moments, prior: readonly number[], latitude: readonly number[]): number[] {
  const size = prior.length;
  const free = [...prior.keys()].filter((i) => latitude[i] > 0 && xx[i * size + i] > 0);
  if (free.length === 0) return [...prior];
  const spread = free.map((i) => Math.sqrt(xx[i * size + i] / rows));
  const noise = yy / rows;
  const left = free.map((i, a) =>
    free.map((j, b) => xx[i * size + j] / spread[a] / spread[b] + (a === b ? noise / latitude[i] ** 2 : 0)),
  );
  const right = free.map(
    (i, a) => (xy[i] - prior.reduce((total, weight, j) => total + weight * xx[i * size + j], 0)) / spread[a],
  );
  const shifts = solve(new Matrix(left), Matrix.columnVector(right)).getColumn(0);
  const weights = [...prior];
  free.forEach((i, a) => {
    weights[i] += shifts[a] / spread[a];
  });
  return weights;
}
