import type { HitTable, Side } from '../game/request.ts';
import type { Salvo } from './salvo.ts';

/** One weapon's shot, or one blow. */
export interface Attack {
  chance: number;
  salvo: Salvo;
  side: Side;
  table: HitTable;
  cover: boolean;
  /** It calls for a critical roll whatever the armor, as a leg attack does. */
  piercing: boolean;
}

/** What some attacks on one target are likely to do. Worth is in shares of the target's. */
export interface Outcome {
  damage: number;
  kill: number;
  /** 20 or more damage. */
  stagger: number;
  worthDestroyed: number;
  /** The part of that which is a vehicle's motive damage. */
  worthSlowed: number;
  worthAtStake: number;
  /** Points that land beyond what a location can absorb. */
  excess: number;
  /** Only for a Mek or a vehicle whose body plan we know. */
  detail?: { missionKill: number; breach: number; criticals: number };
}

/** Overflow beyond this cannot change what the next location suffers by much. */
export const OVERFLOW_TRACKED = 24;

export function blowAttack(chance: number, salvo: Salvo, side: Side, table: HitTable): Attack {
  return { chance, salvo, side, table, cover: false, piercing: false };
}
