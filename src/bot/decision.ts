import type { Game } from '../game/game.ts';
import type { Hex } from '../game/hex.ts';
import type { Chat } from '../game/messages.ts';
import type { Order } from '../game/orders.ts';
import type { Request } from '../game/request.ts';
import type { Bans } from './bans.ts';
import type { Columns, Scale, Vector } from './features/feature.ts';
import type { FireShare } from './fire-plan.ts';
import type { Assignment } from './tactics/coordinator.ts';

export interface Candidate {
  order: Order;
  score: number;
  /** In the order of the phase's columns. */
  features: Vector;
  /** The enemy that its attack features are mostly about. */
  target?: number;
}

export interface Decision {
  order: Order;
  /** How many orders were weighed. */
  candidates: number;
  /** The best of them, best first, from a bot that scores them. */
  menu?: () => Candidate[];
  /** The weights by which the menu was scored, once the tactic and the player's orders had rescaled them. */
  weights?: Columns;
  /** In deployment and movement, every stand that was glanced at, with that first score. */
  glances?: () => { order: Order; hex: Hex; score: number }[];
  /** In movement, the enemies that had already moved. */
  committed?: number[];
  /** In movement, the unit's force, with its score for every tactic. */
  force?: Assignment;
  /** In firing, how the fire of our units that have yet to declare is shared out. */
  allocation?: () => FireShare[];
  /** Something to tell the table. */
  remark?: string;
}

/** The seat's clock, which is only a last guard. The bot reads no other. */
export interface Watch {
  isUp(): boolean;
  /** The best order so far, which is sent if the planner then fails. */
  offer(order: Order): void;
}

export const NO_WATCH: Watch = { isUp: () => false, offer: () => {} };

/** The items for which there is time, and always the first. */
export function* whileTime<T>(items: readonly T[], watch: Watch): Generator<T> {
  for (let index = 0; index < items.length && (index === 0 || !watch.isUp()); index++) yield items[index];
}

/** Anything that can play a seat. */
export interface Bot {
  readonly name: string;
  /** Undefined if it has nothing left to propose, and the seat should pass. */
  decide(game: Game, request: Request, bans: Bans, watch?: Watch): Decision | undefined;
  /** Hears a line of chat, and gives what to say to it. */
  hear?(game: Game, line: string): Chat[];
}

/** The `count` items that score highest, best first. Of equals, the earlier wins. */
export function shortlist<T>(items: Iterable<T>, count: number, score: (item: T) => number): T[] {
  const kept: T[] = [];
  const scores: number[] = [];
  for (const item of items) {
    const value = score(item);
    let at = kept.length;
    while (at > 0 && scores[at - 1] < value) at--;
    if (at >= count) continue;
    kept.splice(at, 0, item);
    scores.splice(at, 0, value);
    if (kept.length > count) {
      kept.pop();
      scores.pop();
    }
  }
  return kept;
}

export interface Finalist<Facts> {
  order: Order;
  facts: Facts;
  target?: number;
}

/** Scores the finalists. Their vectors are measured only if someone asks for the menu. */
export function choose<Facts>(
  scale: Scale<Facts>,
  finalists: Finalist<Facts>[],
  candidates: number,
): Decision | undefined {
  const ranked = finalists
    .map(({ order, facts, target }) => ({ order, facts, target, score: scale.score(facts) }))
    .sort((a, b) => b.score - a.score);
  if (ranked.length === 0) return undefined;
  const menu = (): Candidate[] =>
    ranked.map(({ order, score, facts, target }) => ({ order, score, features: scale.vector(facts), target }));
  return { order: ranked[0].order, candidates, menu, weights: scale.columns };
}
