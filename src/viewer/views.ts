// What the page is told, by the server or by an exported file.
import type { FireShare } from '../bot/fire-plan.ts';
import type { Assignment } from '../bot/tactics/coordinator.ts';
import type { Hex } from '../game/hex.ts';
import type { RefereeMessage } from '../game/messages.ts';
import type { Order } from '../game/orders.ts';
import type { Phase } from '../game/request.ts';
import type { SpreadReport } from '../lab/analysis/spread.ts';
import type { ArmSummary } from '../lab/arm/summary.ts';
import type { LoggedAttack } from '../seat/journal.ts';
import type { Ending } from '../seat/tally.ts';

/** One thing that happened. A whole turn of ours is one cue, without the referee's menus, which are most of a record. */
export type Cue =
  | Exclude<RefereeMessage, { type: 'request' | 'accepted' | 'refusal' }>
  | { type: 'turn'; turn: number; phase: Phase; order: Order; refusals: number };

/** The cues since the last batch. */
export interface Batch {
  cues: Cue[];
  state: 'live' | 'whole' | 'incomplete';
  /** Why the record can be read no further. */
  fault?: string;
}

export interface GameListing {
  id: string;
  scenario: string;
  faction: string;
  score: number;
  rounds: number;
  incident?: string;
}

export interface RunView {
  name: string;
  /** Those that can be opened: the game, a hosted game's seats, or an arm's games. */
  records: string[];
  /** An arm has no summary until a whole pair has been played. */
  arm?: { summary?: ArmSummary; games: GameListing[] };
}

export type SpreadView = SpreadReport | { error: string };

export interface Choice {
  text: string;
  order: Order;
  score: number;
  /** By column. Null where a feature does not apply. */
  values: (number | null)[];
  /** What each column added. They sum to the score. */
  points: number[];
  /** From where the unit stands to where it would end. */
  path: Hex[];
  attacks: LoggedAttack[];
}

export interface DecisionView {
  turn: number;
  round: number;
  phase: Phase;
  unit?: { id: number; name: string };
  /** The order that was accepted. */
  text: string;
  outcome?: Ending;
  /** Where the menu comes from. */
  source: 'recomputed' | 'logged' | 'none';
  /** Why it is less than whole, or could not be checked. */
  notice?: string;
  weighed?: number;
  columns: { name: string; weight: number }[];
  /** The finalists, the chosen one first. */
  menu: Choice[];
  /** The best first score of any stand in each hex. */
  stands: [hex: Hex, score: number][];
  committed?: number[];
  force?: Assignment;
  allocation?: FireShare[];
  refusals: { order: string; reason: string; text: string }[];
}

/** One game in an exported file. */
export interface PackedGame {
  batch: Batch;
  decisions: DecisionView[];
}
