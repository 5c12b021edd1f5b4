export const TACTICS = ['advance', 'engage', 'hold', 'skirmish', 'flank', 'regroup', 'withdraw'] as const;
export type Tactic = (typeof TACTICS)[number];

export type Formation = 'line' | 'assault' | 'fire_support' | 'striker' | 'cavalry';

/** A unit as a force commander sees it. */
export interface Token {
  /** Axial coordinates, which give distances and say nothing of the ground. */
  q: number;
  r: number;
  /** The share of its armor and structure that is left. */
  health: number;
  crippled: boolean;
  /** Heat over heat capacity. Absent with no heat scale. */
  heatLoad?: number;
  reach: number;
  speed: number;
}

/** All that a tactic may be judged on. It has no board and no candidate. */
export interface Prospect {
  ours: readonly Token[];
  theirs: readonly Token[];
  /** How many units the force began with. */
  mustered: number;
  formation: Formation;
  round: number;
  /** No feature reads this: the coordinator alone prices a switch. */
  held?: Tactic;
  considered: Tactic;
}
