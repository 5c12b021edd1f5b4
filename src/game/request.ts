import type { Hex } from './hex.ts';
import type { Blow, Shot } from './orders.ts';

export const PHASES = ['other', 'deployment', 'movement', 'firing', 'physical'] as const;
export type Phase = (typeof PHASES)[number];

export const SIDES = ['front', 'left', 'right', 'rear'] as const;
export type Side = (typeof SIDES)[number];

export const HIT_TABLES = ['full', 'punch', 'kick'] as const;
export type HitTable = (typeof HIT_TABLES)[number];

export type Roll = { type: 'number'; needs: number } | { type: 'automatic' };

/** A shot that the rules allow. The roll leaves out the penalty for a secondary target. */
export interface ShotOption extends Shot {
  unit: number;
  roll: Roll;
  /** Bit n: it bears with the torso or turret facing n. */
  facings: number;
  /** It bears only with the arms flipped. */
  flipped: boolean;
  side: Side;
  /** Hits on the legs are lost. */
  cover: boolean;
}

export interface BlowOption {
  unit: number;
  blow: Blow;
  roll: Roll;
  damage: number;
  side: Side;
  table: HitTable;
}

export interface Zone {
  unit: number;
  hexes: Hex[];
}

/** One turn: the referee wants an order for one of `units`. */
export interface Request {
  id: number;
  phase: Phase;
  units: number[];
  zones: Zone[];
  shots: ShotOption[];
  blows: BlowOption[];
  /** Passengers of stopped carriers, who may get out now. */
  stranded?: number[];
  /** Those of `units` that may show themselves now. */
  hidden?: number[];
}
