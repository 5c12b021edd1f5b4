import { rescaled } from './drives.ts';
import type { Weights } from './weights.ts';

/** How far, in points of score, a pilot of each level misjudges a hex, and how much of the enemy's fire it heeds. */
const LEVELS = {
  green: { whim: 220, caution: 0 },
  regular: { whim: 90, caution: 0.25 },
  veteran: { whim: 35, caution: 0.5 },
  elite: { whim: 0, caution: 1 },
};

export type Difficulty = keyof typeof LEVELS;
export const DIFFICULTIES = Object.keys(LEVELS) as Difficulty[];

/** A whim this large doubles the weights that keep a unit on its feet, facing the enemy and in the fight. */
const DOUBLING = 40;
const SANITY = ['fall_risk', 'ends_prone', 'submerged', 'facing_error', 'rear_arc_exposure', 'route_distance'];

/** A lower level picks worse hexes. It shoots as well as ever, and does not fall over or turn its back for a whim. */
export function atDifficulty(weights: Weights, level: Difficulty): Weights {
  const { whim, caution } = LEVELS[level];
  if (whim === 0) return weights;
  const { movement } = weights.phases;
  const steadied = SANITY.map((name) => [name, (movement[name] ?? 0) * (1 + whim / DOUBLING)]);
  return {
    ...weights,
    name: `${weights.name} at ${level}`,
    phases: {
      ...weights.phases,
      movement: { ...rescaled(movement, { caution }), ...Object.fromEntries(steadied), whim },
    },
  };
}
