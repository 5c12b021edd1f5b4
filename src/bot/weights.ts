import type { ScoredPhase } from './features/basis.ts';

/** What the bot assumes of the other units. A weight file may change any of these. */
export const DEFAULT_ASSUMPTIONS = {
  /** How much better, in worth, one stand must be for an enemy to be e times as likely to take it. */
  reply_temperature: 0.02,
  /** How much an enemy minds our fire, beside its own. */
  reply_caution: 0.5,
  /** The worth to an enemy of each hex nearer to us. */
  reply_approach: 0.003,
  /** How much of an enemy's shot at a friend who has yet to move is still there after that move. */
  unmoved_friend: 0.7,
  /** How likely a friend who has yet to fire is to take its best target. */
  undeclared_fire: 0.6,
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
  assumptions: Assumptions;
}
