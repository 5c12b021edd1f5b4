import type { Candidate, Decision } from '../bot/decision.ts';
import { orderText, reasonText } from '../bot/explain.ts';
import type { Columns } from '../bot/features/feature.ts';
import type { Assignment } from '../bot/tactics/coordinator.ts';
import type { Arc, Motion, UnitType } from '../game/design.ts';
import type { Game } from '../game/game.ts';
import type { RefereeMessage, SeatMessage } from '../game/messages.ts';
import type { Objection, Order } from '../game/orders.ts';
import type { Phase, Request, Side } from '../game/request.ts';
import type { Position, Unit } from '../game/unit.ts';
import { bodyPlan } from '../rules/body.ts';
import { needsOf } from '../rules/dice.ts';
import type { Ending } from './tally.ts';

/** Where a seat writes down what happens. */
export interface Journal {
  heard(message: RefereeMessage): void;
  said(message: SeatMessage): void;
  decided(entry: DecisionEntry): void;
  note(text: string, error?: unknown): void;
  /** One line on why a unit moved as it did. */
  debrief?(text: string): void;
  /** Called once the seat's replies are on their way, so that writing never delays an order. */
  flush(): void;
}

/** The facts about a unit that say which features can apply to it. */
export interface UnitFacts {
  id: number;
  design: string;
  type: UnitType;
  motion: Motion;
  bodyPlan?: string;
  canFall: boolean;
  tracksHeat: boolean;
}

export interface LoggedAttack {
  name: string;
  target: number;
  /** The referee's number, before any penalty for a secondary target. */
  toHit: number;
  arc?: Arc;
  side: Side;
}

export interface LoggedCandidate {
  order: Order;
  score: number;
  /** Null where a feature does not apply. */
  features: (number | null)[];
  target?: UnitFacts;
  attacks: LoggedAttack[];
}

/** One line of the decision log. */
export interface DecisionEntry {
  request: number;
  round: number;
  phase: Phase;
  unit?: UnitFacts;
  situation: { position?: Position; heat?: number; committed?: number[]; force?: Assignment };
  /** As the tactic and the players' orders left them. A file keeps only those that differ from its header's. */
  weights?: Columns;
  order: Order;
  outcome: Ending;
  refusals: ({ order: Order } & Objection)[];
  /** How many orders were weighed. */
  candidates: number;
  /** The best of them, the chosen one first. */
  menu: LoggedCandidate[];
}

/** A turn in progress. */
export interface Turn {
  request: Request;
  decision: Decision;
  ending: Ending;
  refusals: DecisionEntry['refusals'];
}

export function entryOf(game: Game, { request, decision, ending, refusals }: Turn): DecisionEntry {
  const { order, candidates, committed, force, weights } = decision;
  const unit = order.unit === undefined ? undefined : game.units.get(order.unit);
  const heat = unit?.condition.heat;
  return {
    request: request.id,
    round: game.round,
    phase: request.phase,
    unit: unit && factsOf(unit),
    situation: { position: unit?.position, heat: heat?.type === 'scale' ? heat.level : undefined, committed, force },
    weights,
    order,
    outcome: ending,
    refusals,
    candidates,
    menu: (decision.menu?.() ?? []).map((candidate) => logged(game, request, candidate)),
  };
}

/** What was chosen, what came second, by how much and on which terms. */
export function debriefOf(game: Game, { decision, ending }: Turn): string {
  const { order, menu, candidates } = decision;
  const unit = order.unit === undefined ? undefined : game.units.get(order.unit);
  // A bot that keeps no menu may still have had a choice.
  const reason = menu || candidates <= 1 ? reasonText(game, 'movement', decision) : orderText(game, order);
  const who = unit ? ` unit ${unit.id} ${unit.design.name}` : '';
  return `round ${game.round}${who}: ${reason}${ending === 'answered' ? '' : ` [${ending}]`}`;
}

function factsOf({ id, design, canFall }: Unit): UnitFacts {
  const { name, type, motion, tracksHeat } = design;
  return { id, design: name, type, motion, bodyPlan: bodyPlan(design)?.name, canFall, tracksHeat };
}

function logged(game: Game, request: Request, { order, score, features, target }: Candidate): LoggedCandidate {
  const victim = target === undefined ? undefined : game.units.get(target);
  return {
    order,
    score: rounded(score),
    features: features.map((value) => (value === undefined ? null : rounded(value))),
    target: victim && factsOf(victim),
    attacks: attacksOf(game, request, order),
  };
}

function attacksOf(game: Game, { shots, blows }: Request, order: Order): LoggedAttack[] {
  if (order.type === 'strike') {
    const ordered = blows.filter(
      ({ unit, blow }) =>
        unit === order.unit && order.blows.some(({ kind, target }) => kind === blow.kind && target === blow.target),
    );
    return ordered.map(({ blow, roll, side }) => ({
      name: blow.kind,
      target: blow.target,
      toHit: needsOf(roll),
      side,
    }));
  }
  if (order.type !== 'fire') return [];
  return order.shots.flatMap(({ weapon, load, target }) => {
    const option = shots.find(
      (shot) => shot.unit === order.unit && shot.weapon === weapon && shot.load === load && shot.target === target,
    );
    const fired = game.unit(order.unit).design.weapons.find(({ mount }) => mount === weapon);
    return option && fired
      ? [{ name: fired.name, target, toHit: needsOf(option.roll), arc: fired.arc, side: option.side }]
      : [];
  });
}

function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}
