import { Bans } from '../bot/bans.ts';
import type { Bot } from '../bot/decision.ts';
import { HexlanceError } from '../game/errors.ts';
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
import { unmodelledGear, unusedWeapons } from '../rules/unmodelled.ts';
import { entryOf, type Journal, type Turn } from './journal.ts';
import { count, emptyTally, type Tally } from './tally.ts';

export const MOST_REFUSALS = 20;

/** One player's place at a game: it hears the referee, asks a bot for orders, and keeps the score. */
export class Seat {
  welcome?: Welcome;
  game?: Game;
  result?: Result;
  /** For each move, as the referee timed it. Ejected crews' turns are left out. */
  readonly moveMs: number[] = [];
  /** Called at the start of each round. */
  onRound?: (game: Game) => void;
  readonly #bot: Bot;
  readonly #journal?: Journal;
  readonly #bans = new Bans();
  readonly #tally = emptyTally();
  readonly #timesRefused = new Map<string, number>();
  readonly #named = new Set<string>();
  #turn?: Turn;

  constructor(bot: Bot, journal?: Journal) {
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

  #repliesTo(message: RefereeMessage): SeatMessage[] {
    switch (message.type) {
      case 'welcome':
        if (message.protocol !== PROTOCOL_VERSION) {
          throw new HexlanceError(
            `The referee speaks version ${message.protocol} of the protocol, and we speak ${PROTOCOL_VERSION}`,
          );
        }
        this.welcome = message;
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
        return [this.#answer(message, [])];
      case 'refusal':
        return this.#turn?.request.id === message.request ? [this.#answerAgain(this.#turn, message)] : [];
      case 'accepted':
        if (this.#turn?.request.id === message.request) this.#settle(this.#turn, message.elapsedMs);
        return [];
      case 'result':
        this.result = { winningTeam: message.winningTeam, rounds: message.rounds };
        return [];
      case 'failure':
        throw new HexlanceError(message.text);
      default:
        return [];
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
    for (const { design } of this.#journal ? update.sheets : []) {
      for (const name of [...unmodelledGear(design), ...unusedWeapons(design)]) {
        if (this.#isNews(name)) this.#journal?.note(`Not modelled: ${name}, first seen on ${design.name}`);
      }
    }
    const flier = update.placements.some(
      ({ unit, position }) => position?.airborne && game.unit(unit).owner === game.player,
    );
    return flier && this.#isNews('flight')
      ? [{ type: 'chat', text: 'I do not fly well: my airborne units will not manoeuvre.' }]
      : [];
  }

  #isNews(name: string): boolean {
    return !this.#named.has(name) && Boolean(this.#named.add(name));
  }

  #answer(request: Request, refusals: Turn['refusals']): SeatMessage {
    const game = this.#playing();
    // Each unit is offered in turn, in case the referee will not even let the first one pass.
    const passes = refusals.filter(({ order }) => order.type === 'pass').length;
    if (passes > Math.max(0, request.units.length - 1))
      throw new HexlanceError(`The referee refuses even to let us pass: ${refusals.at(-1)?.text}`);
    const turn: Turn = {
      request,
      refusals,
      ending: 'defaulted',
      decision: { order: { type: 'pass', unit: request.units[passes] }, candidates: 0 },
    };
    try {
      const decision =
        refusals.length < MOST_REFUSALS && passes === 0 ? this.#bot.decide(game, request, this.#bans) : undefined;
      if (decision) Object.assign(turn, { decision, ending: 'answered' });
    } catch (error) {
      turn.ending = 'degraded';
      this.#journal?.note(`The ${request.phase} planner failed in round ${game.round}, so the unit passes`, error);
    }
    this.#turn = turn;
    return { type: 'answer', request: request.id, order: turn.decision.order };
  }

  #answerAgain({ request, decision: { order }, refusals }: Turn, { reason, element, text }: Objection): SeatMessage {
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
    this.#journal?.decided(entryOf(game, turn));
    this.#turn = undefined;
  }
}
