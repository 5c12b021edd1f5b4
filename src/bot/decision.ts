import type { Game } from '../game/game.ts';
import type { Order } from '../game/orders.ts';
import type { Request } from '../game/request.ts';
import type { Bans } from './bans.ts';
import type { Scale, Vector } from './features/feature.ts';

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
  /** In movement, the enemies that had already moved. */
  committed?: number[];
}

/** Anything that can play a seat. */
export interface Bot {
  readonly name: string;
  /** Undefined if it has nothing left to propose, and the seat should pass. */
  decide(game: Game, request: Request, bans: Bans): Decision | undefined;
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
  return { order: ranked[0].order, candidates, menu };
}
