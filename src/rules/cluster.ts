import { clamp } from '../game/collections.ts';

// As MegaMek resolves it: probes/tables/cluster-hits.tsv. Rolls 2 to 11; a 12 is as an 11.
// biome-ignore format: a table
const CLUSTER_HITS: Record<number, number[]> = {
  1: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], 2: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2], 3: [1, 1, 1, 2, 2, 2, 2, 2, 3, 3],
  4: [1, 2, 2, 2, 2, 3, 3, 3, 3, 4], 5: [1, 2, 2, 3, 3, 3, 3, 4, 4, 5], 6: [2, 2, 3, 3, 4, 4, 4, 5, 5, 6],
  7: [2, 2, 3, 4, 4, 4, 4, 6, 6, 7], 8: [2, 3, 3, 4, 4, 5, 5, 6, 7, 8], 9: [3, 3, 4, 5, 5, 5, 5, 7, 7, 9],
};

/** From 10 up, a row has five values: for 2 or 3, for 4, for 5 to 8, for 9 or 10, and the whole rack. */
// biome-ignore format: a table
const LARGE_RACKS: Record<number, number[]> = {
  10: [3, 4, 6, 8], 11: [4, 5, 7, 9], 12: [4, 5, 8, 10], 13: [4, 5, 8, 11], 14: [5, 6, 9, 11],
  15: [5, 6, 9, 12], 16: [5, 7, 10, 13], 17: [5, 7, 10, 14], 18: [6, 8, 11, 14], 19: [6, 8, 11, 15],
  20: [6, 9, 12, 16], 21: [7, 9, 13, 17], 22: [7, 9, 14, 18], 23: [7, 10, 15, 19], 24: [8, 10, 16, 20],
  25: [8, 10, 16, 21], 26: [9, 11, 17, 21], 27: [9, 11, 17, 22], 28: [9, 11, 17, 23], 29: [10, 12, 18, 23],
  30: [10, 12, 18, 24], 40: [12, 18, 24, 32],
};

export function clusterHits(rack: number, roll: number): number {
  const total = clamp(roll, 2, 12);
  if (rack < 10) return CLUSTER_HITS[rack][Math.min(total, 11) - 2];
  const row = LARGE_RACKS[rack];
  if (row) return total >= 11 ? rack : row[total <= 3 ? 0 : total === 4 ? 1 : total <= 8 ? 2 : 3];
  // MegaMek splits a rack that is off its table.
  const part = rack > 40 ? 40 : 30;
  return clusterHits(part, roll) + clusterHits(rack - part, roll);
}
