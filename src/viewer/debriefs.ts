import { orderText } from '../bot/explain.ts';
import { columnsOf } from '../bot/features/basis.ts';
import { imputed } from '../bot/features/feature.ts';
import { HexlanceError } from '../game/errors.ts';
import type { Game } from '../game/game.ts';
import type { Hex } from '../game/hex.ts';
import type { Order } from '../game/orders.ts';
import { entryOf } from '../seat/journal.ts';
import { order as orderSchema } from '../wire/message-schema.ts';
import { DecisionLog, type Weighed } from './decision-log.ts';
import { hexesOf } from './hexes.ts';
import type { RecordedTurn, Recording } from './recording.ts';
import { Rehearsal, type Scene } from './rehearsal.ts';
import type { Choice, DecisionView } from './views.ts';

/** The log keeps six decimals. */
const SAME_SCORE = 1e-5;
/** No candidate is screened out. Enemies' replies are imagined as before, so scores stay comparable. */
const UNSCREENED = { surveyed: Infinity, finalists: Infinity, volleys: Infinity };

/** The same for equal orders, whatever the order of their fields. */
function keyOf(order: Order): string {
  return JSON.stringify(orderSchema.parse(order));
}

/** Explains a game's decisions by making them again, and trusts that only where it agrees with what was recorded. */
export class Debriefs {
  readonly recording: Recording;
  readonly #log?: DecisionLog;
  #rehearsal?: Rehearsal;

  constructor(recording: Recording, logPath?: string) {
    this.recording = recording;
    this.#log = logPath === undefined ? undefined : new DecisionLog(logPath);
  }

  /** It is quickest to ask in the order of play. */
  decision(index: number): DecisionView {
    const turn = this.#turn(index);
    if (!this.#rehearsal || this.#rehearsal.hasPassed(turn)) this.#rehearsal = new Rehearsal(this.recording);
    const scene = this.#rehearsal.reach(turn);
    const { game, decision } = scene;
    const [logged, again] = [this.#log?.find(turn), weighedIn(scene)];
    const difference = again ? differenceOf(game, turn, again, logged) : undefined;
    const faithful = difference === undefined ? again : undefined;
    const shown = faithful ?? logged;
    const menu = shown ? choicesOf(game, shown) : [];
    const unit = turn.order.unit === undefined ? undefined : game.units.get(turn.order.unit);
    return {
      turn: index,
      round: turn.round,
      phase: turn.phase,
      unit: unit && { id: unit.id, name: unit.design.name },
      text: orderText(game, turn.order),
      outcome: logged?.entry.outcome,
      source: menu.length === 0 ? 'none' : faithful ? 'recomputed' : 'logged',
      notice: this.#noticeOf(difference, again, logged),
      weighed: shown?.entry.candidates,
      columns: shown?.columns.map((name) => ({ name, weight: shown.weights[name] ?? 0 })) ?? [],
      menu,
      stands: bestByHex((faithful && decision?.glances?.()) || []),
      committed: turn.phase === 'movement' ? shown?.entry.situation.committed : undefined,
      force: shown?.entry.situation.force,
      allocation: faithful && decision?.allocation?.(),
      refusals: turn.refusals.map(({ order, reason, text }) => ({ order: orderText(game, order), reason, text })),
    };
  }

  /** The candidates that the bot dropped on a first look, scored in full as it never scored them. */
  screenedOut({ turn, source, menu }: DecisionView): Choice[] {
    if (source !== 'recomputed') return [];
    const scene = new Rehearsal(this.recording, UNSCREENED).reach(this.#turn(turn));
    const all = weighedIn(scene);
    const finalists = new Set(menu.map(({ order }) => keyOf(order)));
    return (all ? choicesOf(scene.game, all) : []).filter(({ order }) => !finalists.has(keyOf(order)));
  }

  #turn(index: number): RecordedTurn {
    const turn = Number.isInteger(index) ? this.recording.turns[index] : undefined;
    if (!turn) throw new HexlanceError(`The record has no decision ${index}`);
    return turn;
  }

  #noticeOf(difference?: string, again?: Weighed, logged?: Weighed): string | undefined {
    const hasMenu = (logged?.entry.menu.length ?? 0) > 0;
    const instead = hasMenu
      ? 'These are the finalists and scores that were logged in the game.'
      : 'No menu was logged for it.';
    if (difference !== undefined) return `${difference} ${instead}`;
    if (again)
      return logged
        ? undefined
        : 'The bot makes the same choice now, but there is no decision log to check its scores against.';
    return this.recording.player || hasMenu
      ? `This decision cannot be made again. ${instead}`
      : 'This seat was played by a bot that keeps no scores.';
  }
}

function weighedIn({ game, request, decision }: Scene): Weighed | undefined {
  if (!decision) return undefined;
  const entry = entryOf(game, { request, decision, ending: 'answered', refusals: [] });
  return { entry, columns: request.phase === 'other' ? [] : columnsOf(request.phase), weights: decision.weights ?? {} };
}

/** Absent if the decision that is made now is the one that was made then. */
function differenceOf(game: Game, turn: RecordedTurn, { entry }: Weighed, logged?: Weighed): string | undefined {
  if (keyOf(entry.order) !== keyOf(turn.order)) {
    const who = entry.order.unit === turn.order.unit ? '' : ` for unit ${entry.order.unit}`;
    return `This version of the bot would choose another order here${who}: ${orderText(game, entry.order)}.`;
  }
  const then = logged?.entry.menu ?? entry.menu;
  const same =
    then.length === entry.menu.length &&
    then.every(({ score }, rank) => Math.abs(score - entry.menu[rank].score) < SAME_SCORE);
  return same ? undefined : 'This version of the bot would choose the same order here, but on other scores.';
}

function choicesOf(game: Game, { entry, columns, weights }: Weighed): Choice[] {
  return entry.menu.map(({ order, score, features, attacks }) => ({
    text: orderText(game, order),
    order,
    score,
    values: features,
    points: columns.map((name, column) => (weights[name] ?? 0) * imputed(features[column])),
    path: hexesOf(game, order),
    attacks,
  }));
}

function bestByHex(glances: { hex: Hex; score: number }[]): DecisionView['stands'] {
  const best = new Map<Hex, number>();
  for (const { hex, score } of glances)
    best.set(hex, Math.max(Math.round(score * 100) / 100, best.get(hex) ?? -Infinity));
  return [...best];
}
