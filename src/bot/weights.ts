import type { Rescale } from './drives.ts';
import type { ScoredPhase } from './features/basis.ts';
import type { Tactic } from './tactics/prospect.ts';

/** What the bot assumes of the other units. A weight file may change any of these. */
const DEFAULT_ASSUMPTIONS = {
  /** How much better, in worth, one stand must be for an enemy to be e times as likely to take it. */
  reply_temperature: 0.02,
  /** How much an enemy minds our fire, beside its own. */
  reply_caution: 0.5,
  /** The worth to an enemy of each hex nearer to us. */
  reply_approach: 0.003,
  /** From 0, an enemy who weighs worth as we do, to 1, one who counts only points of damage. */
  reply_bluntness: 0,
  /** How much of an enemy's shot at a friend who has yet to move is still there after that move. */
  unmoved_friend: 0.7,
  /** How likely a friend who has yet to fire is to take the shots that are shared out to it. */
  undeclared_fire: 0.6,
  /** The power to which a weapon's value at each target is raised when its fire is shared out. */
  fire_sharpness: 4,
  /** The fire that a target can absorb, as a multiple of its worth. */
  fire_saturation: 1,
  /** The powers of a unit's worth, mobility and nearness to the enemy in what it gains by moving late. */
  wait_worth: 0.5,
  wait_mobility: 1,
  wait_nearness: 1,
  /** The quiet rounds, and the round of the game, after which there is a stand-off. */
  patience: 3,
  long_game: 18,
  /** The rounds of stand-off that each round counts for, once we are being hit and are not hitting back. */
  sting: 3,
  /** However little is left of the enemy, it stands between us and the win: it is worth at least this share of our side. */
  remnant_worth: 0.3,
  /** What another tactic must score above the one held. */
  switch_cost: 0.1,
  /** The power of the share of its firepower left in a unit's worth. */
  worth_of_arms: 0,
  /** The share of its worth that a fall costs a Mek beyond the damage: a round spent getting up, and a hurt pilot. */
  fall_setback: 0.07,
  /** Above 0, a point of damage to a worn unit is dearer than its locations say, and below 0 cheaper. */
  wear_focus: 0,
  /** The heat that any pilot is willing to carry. */
  heat_tolerance: 6,
  /** How much of what motive damage takes from a vehicle is counted. */
  motive_worth: 1,
};

export type Assumptions = typeof DEFAULT_ASSUMPTIONS;

/** What turns features into scores. A score of 100 is about one average unit. */
export interface Weights {
  name: string;
  /** By feature name. One that is missing counts for nothing. */
  phases: Record<ScoredPhase, Record<string, number>>;
  /** By the columns of TACTIC_BASIS. */
  tactics: Record<string, number>;
  /** What each tactic does to the movement weights. */
  rescales: Partial<Record<Tactic, Rescale>>;
  assumptions: Assumptions;
}

/** Weights that say nothing of some parts, such as those of an earlier format. */
export type SomeWeights = Pick<Weights, 'name' | 'phases'> &
  Partial<Pick<Weights, 'tactics' | 'rescales'>> & { assumptions?: Partial<Assumptions> };

/** Where they are silent, every force keeps its opening, and no tactic changes a weight. */
export function completed({ name, phases, tactics, rescales, assumptions }: SomeWeights): Weights {
  return {
    name,
    phases,
    tactics: tactics ?? { is_our_opening: 1 },
    rescales: rescales ?? {},
    assumptions: { ...DEFAULT_ASSUMPTIONS, ...assumptions },
  };
}
