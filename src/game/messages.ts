import type { BoardMap, GroundChange } from './board.ts';
import type { Objection, Order, Shot } from './orders.ts';
import type { Phase, Request } from './request.ts';
import type { Condition, Placement, Sheet } from './unit.ts';

export const PROTOCOL_VERSION = 1;

export interface Welcome {
  protocol: number;
  engine: string;
  release: string;
  ruleSet: string;
  player: number;
}

export interface Player {
  id: number;
  name: string;
  team: number;
}

export interface Declaration {
  unit: number;
  shots: Shot[];
}

/** The weather and the game's options. */
export interface Setting {
  /** Those that are not at their default, and any odd conditions. */
  options: string[];
  /** What darkness and weather add to a shot. */
  aim: number;
  /** Present in double-blind play. */
  visualRange?: number;
}

export interface Chat {
  text: string;
  /** The one player who is to hear it. */
  to?: number;
}

/** What has changed since the last update. */
export interface Update {
  round: number;
  phase: Phase;
  players: Player[];
  sheets: Sheet[];
  conditions: Condition[];
  placements: Placement[];
  removals: { unit: number; destroyed: boolean }[];
  ground: GroundChange[];
  declarations: Declaration[];
  setting?: Setting;
}

export interface Result {
  /** Absent in a draw. */
  winningTeam?: number;
  rounds: number;
}

export type RefereeMessage =
  | ({ type: 'welcome' } & Welcome)
  | ({ type: 'board' } & BoardMap)
  | ({ type: 'update' } & Update)
  | ({ type: 'request' } & Request)
  | { type: 'accepted'; request: number; elapsedMs?: number }
  | ({ type: 'refusal'; request: number } & Objection)
  | { type: 'chat'; text: string }
  | ({ type: 'result' } & Result)
  | { type: 'failure'; text: string; passing?: boolean };

export type SeatMessage =
  | { type: 'hello'; protocol: number; client: string }
  | { type: 'answer'; request: number; order?: Order }
  | ({ type: 'chat' } & Chat);

export function emptyUpdate(round: number, phase: Phase): Update {
  return {
    round,
    phase,
    players: [],
    sheets: [],
    conditions: [],
    placements: [],
    removals: [],
    ground: [],
    declarations: [],
  };
}
