import type { Weights } from './weights.ts';

/** How far, in points of score, a pilot of each level misjudges a hex. */
const WHIMS = { green: 60, regular: 28, veteran: 13, elite: 0 };

export type Difficulty = keyof typeof WHIMS;
export const DIFFICULTIES = Object.keys(WHIMS) as Difficulty[];

/** A whim this large doubles the weights that keep a unit on its feet, facing the enemy and in the fight. */
const DOUBLING = 20;
const SANITY = ['fall_risk', 'ends_prone', 'facing_error', 'rear_arc_exposure', 'route_distance', 'stand_off'];

/** A lower level picks worse hexes. It shoots as well as ever, and does not fall over or turn its back for a whim. */
export function atDifficulty(weights: Weights, level: Difficulty): Weights {
  const whim = WHIMS[level];
  if (whim === 0) return weights;
  const { movement } = weights.phases;
  const steadied = SANITY.map((name) => [name, (movement[name] ?? 0) * (1 + whim / DOUBLING)]);
  return {
    ...weights,
    name: `${weights.name} at ${level}`,
    phases: { ...weights.phases, movement: { ...movement, ...Object.fromEntries(steadied), whim } },
  };
}
