import type { Game } from '../game/game.ts';
import { DIRECTIONS } from '../game/hex.ts';
import type { Order } from '../game/orders.ts';
import type { Position } from '../game/unit.ts';
import { legsOf } from './bans.ts';
import type { Candidate, Decision } from './decision.ts';
import { shortlist } from './decision.ts';
import type { ScoredPhase } from './features/basis.ts';
import { columnsOf } from './features/basis.ts';
import type { Columns } from './features/feature.ts';
import { imputed } from './features/feature.ts';

/** One feature's part in a score, or in the gap between two. */
export interface Term {
  feature: string;
  points: number;
}

/** What each feature added to a candidate's score. They sum to that score. */
export function termsOf(phase: ScoredPhase, weights: Columns, { features }: Pick<Candidate, 'features'>): Term[] {
  return columnsOf(phase).map((feature, column) => ({
    feature,
    points: (weights[feature] ?? 0) * imputed(features[column]),
  }));
}

/** The terms on which two candidates differ most, the largest first. Above zero favours the first. */
function marginTerms(phase: ScoredPhase, weights: Columns, first: Candidate, second: Candidate, count: number): Term[] {
  const others = termsOf(phase, weights, second);
  const gaps = termsOf(phase, weights, first).map(({ feature, points }, column) => ({
    feature,
    points: points - others[column].points,
  }));
  return shortlist(
    gaps.filter(({ points }) => points !== 0),
    count,
    ({ points }) => Math.abs(points),
  );
}

const TERMS_TOLD = 3;

/** An order in a few words. `from` is where its unit stood, if it has since moved. */
export function orderText(game: Game, order: Order, from?: Position): string {
  const name = (id: number): string => (game.units.get(id) ?? game.mustered.get(id))?.design.name ?? `unit ${id}`;
  switch (order.type) {
    case 'deploy':
      return `deploy in ${game.board.name(order.hex)}`;
    case 'move': {
      const last = order.steps.at(-1);
      if (last === undefined || last === 'flee') return last ? 'leave the board' : 'stand still';
      const { to, facing } = legsOf(game, order, from)[order.steps.length - 1];
      const way = `${order.steps[0] === 'jump' ? 'jump' : 'move'} to ${game.board.name(to)} facing ${DIRECTIONS[facing]}`;
      return order.target === undefined ? way : `${way}, ${last.replaceAll('_', ' ')} ${name(order.target)}`;
    }
    case 'fire': {
      if (order.shots.length === 0) return order.spots === undefined ? 'hold fire' : `spot ${name(order.spots)}`;
      const targets =
        order.building === undefined
          ? [...new Set(order.shots.map(({ target }) => name(target)))]
          : [`the building in ${game.board.name(order.building)}`];
      return `fire ${order.shots.length} weapon${order.shots.length === 1 ? '' : 's'} at ${targets.join(' and ')}`;
    }
    case 'strike':
      return (
        order.blows.map(({ kind, target }) => `${kind.replace('_', ' ')} ${name(target)}`).join(' and ') || 'no blow'
      );
    default:
      return order.type;
  }
}

/** What was chosen, what came second, by how much and on which terms. */
export function reasonText(
  game: Game,
  phase: ScoredPhase,
  { order, menu, weights = {}, force }: Omit<Decision, 'candidates'>,
  from?: Position,
): string {
  const [first, second] = menu?.() ?? [];
  const chosen = orderText(game, order, from) + (force ? ` (${force.tactic})` : '');
  if (!first || !second) return `${chosen}, with no other choice`;
  const terms = marginTerms(phase, weights, first, second, TERMS_TOLD).map(
    ({ feature, points }) => `${feature} ${points > 0 ? '+' : ''}${points.toFixed(1)}`,
  );
  return `${chosen}, over ${orderText(game, second.order, from)} by ${(first.score - second.score).toFixed(1)}: ${terms.join(', ') || 'a tie'}`;
}
