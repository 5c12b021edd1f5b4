import { Bans } from '../bot/bans.ts';
import type { Bot, Decision } from '../bot/decision.ts';
import { ConnectionLost, HexlanceError, messageOf } from '../game/errors.ts';
import { Game } from '../game/game.ts';
import {
  PROTOCOL_VERSION,
  type RefereeMessage,
  type Result,
  type SeatMessage,
  type Update,
  type Welcome,
} from '../game/messages.ts';
import type { Objection } from '../game/orders.ts';
import type { Request } from '../game/request.ts';
import { fieldOf } from '../rules/rule-set.ts';
import { debriefOf, entryOf, type Journal, type Turn } from './journal.ts';
import { Notices } from './notices.ts';
import { DEADLINE_MS, Stopwatch } from './stopwatch.ts';
import { count, emptyTally, type Tally } from './tally.ts';

export const MOST_REFUSALS = 20;

/** One player's place at a game: it hears the referee, asks a bot for orders, and keeps the score. */
export class Seat {
  welcome?: Welcome;
  game?: Game;
  result?: Result;
  /** The first thing that the bot threw. */
  fault?: string;
  /** For each move, as the referee timed it. Ejected crews' turns are left out. */
  readonly moveMs: number[] = [];
  /** Called at the start of each round. */
  onRound?: (game: Game) => void;
  readonly #bot: Bot;
  readonly #journal?: Journal;
  readonly #bans = new Bans();
  readonly #tally = emptyTally();
  readonly #timesRefused = new Map<string, number>();
  readonly #notices = new Notices();
  readonly #deadlineMs: number;
  #turn?: Turn;

  constructor(bot: Bot, journal?: Journal, deadlineMs = DEADLINE_MS) {
    this.#deadlineMs = deadlineMs;
    this.#bot = bot;
    this.#journal = journal;
  }

  get tally(): Tally {
    const refusalRepeats: Record<string, number> = {};
    for (const times of this.#timesRefused.values()) refusalRepeats[times] = (refusalRepeats[times] ?? 0) + 1;
    return { ...this.#tally, refusalRepeats };
  }

  hello(): SeatMessage {
    return { type: 'hello', protocol: PROTOCOL_VERSION, client: this.#bot.name };
  }

  /** Takes one message, and sends whatever it calls for. */
  receive(message: RefereeMessage, send: (reply: SeatMessage) => void): void {
    this.#journal?.heard(message);
    try {
      for (const reply of this.#repliesTo(message)) {
        send(reply);
        this.#journal?.said(reply);
      }
    } finally {
      this.#journal?.flush();
    }
  }

  /** For whoever later asks which side a stopped game was waiting for. */
  noteSilence(seconds: number): void {
    if (!this.game) return;
    const { round, phase } = this.game;
    const owed = this.#turn ? 'It has not ruled on our order' : 'We owe it no order';
    this.#journal?.note(`The referee has been silent for ${seconds} s, in round ${round} (${phase}). ${owed}`);
    this.#journal?.flush();
  }

  #repliesTo(message: RefereeMessage): SeatMessage[] {
    switch (message.type) {
      case 'welcome':
        if (message.protocol !== PROTOCOL_VERSION) {
          throw new HexlanceError(
            `The referee speaks version ${message.protocol} of the protocol, and we speak ${PROTOCOL_VERSION}`,
          );
        }
        this.welcome = message;
        this.game?.rejoin();
        return [];
      case 'board':
        if (!this.welcome) throw new HexlanceError('The referee sent a board before its welcome');
        if (this.game) this.game.replaceBoard(message);
        else this.game = new Game(this.welcome.player, this.welcome.ruleSet, message);
        fieldOf(this.game);
        return [];
      case 'update':
        return this.#observe(message);
      case 'request':
        return this.#answer(message, []);
      case 'refusal':
        return this.#turn?.request.id === message.request ? this.#answerAgain(this.#turn, message) : [];
      case 'accepted':
        if (this.#turn?.request.id === message.request) this.#settle(this.#turn, message.elapsedMs);
        return [];
      case 'result':
        this.result = { winningTeam: message.winningTeam, rounds: message.rounds };
        return [];
      case 'failure':
        throw message.passing ? new ConnectionLost(message.text) : new HexlanceError(message.text);
      default:
        return this.#hear(message.text);
    }
  }

  #playing(): Game {
    if (!this.game) throw new HexlanceError('The referee began the game before sending a board');
    return this.game;
  }

  #observe(update: Update): SeatMessage[] {
    const game = this.#playing();
    const before = game.round;
    game.apply(update);
    if (game.round > before) this.onRound?.(game);
    for (const note of this.#journal ? this.#notices.gearIn(update) : []) this.#journal?.note(note);
    return this.#notices.remarksOn(game, update).map((text) => this.#remark(text));
  }

  #remark(text: string): SeatMessage {
    this.#journal?.note(text);
    return { type: 'chat', text };
  }

  /** Nothing that another player types may stop the game. */
  #hear(line: string): SeatMessage[] {
    try {
      const replies = this.game && this.#bot.hear?.(this.game, line);
      return replies?.map((reply) => ({ type: 'chat', ...reply })) ?? [];
    } catch (error) {
      this.#journal?.note('A line of chat could not be answered', error);
      return [];
    }
  }

  #answer(request: Request, refusals: Turn['refusals']): SeatMessage[] {
    const game = this.#playing();
    // Each unit is offered in turn, in case the referee will not even let the first one pass.
    const passes = refusals.filter(({ order }) => order.type === 'pass').length;
    if (passes > Math.max(0, request.units.length - 1))
      throw new HexlanceError(`The referee refuses even to let us pass: ${refusals.at(-1)?.text}`);
    const inert = {
      ending: 'defaulted',
      decision: { order: { type: 'pass', unit: request.units[passes] }, candidates: 0 },
    } as const;
    const planned =
      refusals.length < MOST_REFUSALS && passes === 0 ? this.#plan(game, request, inert.decision) : undefined;
    this.#turn = { request, refusals, ...(planned ?? inert) };
    const { order, remark } = this.#turn.decision;
    return [...(remark ? [this.#remark(remark)] : []), { type: 'answer', request: request.id, order }];
  }

  /** A planner that throws or overruns gives the best order that it had found, or else the inert one. */
  #plan(game: Game, request: Request, inert: Decision): Pick<Turn, 'decision' | 'ending'> | undefined {
    const watch = new Stopwatch(this.#deadlineMs);
    const planner = `The ${request.phase} planner`;
    try {
      const decision = this.#bot.decide(game, request, this.#bans, watch);
      if (watch.overran) this.#journal?.note(`${planner} ran past ${this.#deadlineMs} ms in round ${game.round}`);
      return decision && { decision, ending: watch.overran ? 'degraded' : 'answered' };
    } catch (error) {
      this.fault ??= `${planner} failed in round ${game.round}: ${messageOf(error)}`;
      this.#journal?.note(`${planner} failed in round ${game.round}`, error);
      return { decision: watch.offered ? { order: watch.offered, candidates: 1 } : inert, ending: 'degraded' };
    }
  }

  #answerAgain({ request, decision: { order }, refusals }: Turn, { reason, element, text }: Objection): SeatMessage[] {
    const game = this.#playing();
    const unit = order.unit === undefined ? undefined : game.units.get(order.unit);
    const key = JSON.stringify([order, unit?.position?.hex, unit?.position?.facing]);
    this.#timesRefused.set(key, (this.#timesRefused.get(key) ?? 0) + 1);
    this.#bans.record(game, order, { reason, element, text });
    count(this.#tally, request.phase, unit?.design, { refused: 1 });
    this.#journal?.note(`Refused in round ${game.round} (${reason}): ${text}`);
    return this.#answer(request, [...refusals, { order, reason, element, text }]);
  }

  #settle(turn: Turn, elapsedMs?: number): void {
    const game = this.#playing();
    const { order, candidates } = turn.decision;
    const design = order.unit === undefined ? undefined : game.units.get(order.unit)?.design;
    count(this.#tally, turn.request.phase, design, { [turn.ending]: 1, candidates });
    if (turn.request.phase === 'movement' && design?.type !== 'crew' && elapsedMs !== undefined)
      this.moveMs.push(elapsedMs);
    if (this.#journal) this.#log(this.#journal, game, turn);
    this.#turn = undefined;
  }

  #log(journal: Journal, game: Game, turn: Turn): void {
    try {
      const menu = turn.decision.menu?.();
      const measured = { ...turn, decision: { ...turn.decision, menu: menu && (() => menu) } };
      journal.decided(entryOf(game, measured));
      if (turn.request.phase === 'movement') journal.debrief?.(debriefOf(game, measured));
    } catch (error) {
      // A menu is measured only now, and the order has gone: a fault in it must not cost the game.
      journal.note(`A decision of round ${game.round} could not be logged`, error);
    }
  }
}
