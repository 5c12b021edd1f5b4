import type { Bans } from '../bot/bans.ts';
import type { Bot, Decision, Watch } from '../bot/decision.ts';
import { EFFORTS, type Effort } from '../bot/effort.ts';
import { Hexlance } from '../bot/hexlance.ts';
import { HexlanceError } from '../game/errors.ts';
import type { Game } from '../game/game.ts';
import type { Chat } from '../game/messages.ts';
import type { Request } from '../game/request.ts';
import { Seat } from '../seat/seat.ts';
import type { RecordedTurn, Recording } from './recording.ts';

/** With no time at all, a planner still forms its tactics, scouts and ticks off waypoints, but weighs one stand. */
const HURRIED: Watch = { isUp: () => true, offer: () => {} };

/** The game as it stood at a turn. It holds until the rehearsal goes on. */
export interface Scene {
  game: Game;
  request: Request;
  /** What the bot decides now. Absent if it is not our scoring core, or if it has nothing to propose. */
  decision?: Decision;
}

/** Takes a bot through a recorded game, to ask it about some turns. The game goes as recorded, whatever it says. */
export class Rehearsal {
  readonly #recording: Recording;
  readonly #bot?: Hexlance;
  readonly #seat: Seat;
  #step = -1;
  #wanted = -1;
  #decision?: Decision;
  /** Orders from the players leave something to remember at every move, and not only at a round's first. */
  #instructed: boolean;
  #conferredIn = -1;

  constructor(recording: Recording, changes: Partial<Effort> = {}) {
    const { player } = recording;
    this.#recording = recording;
    this.#bot = player && new Hexlance(player.weights, { ...EFFORTS[player.effort], ...changes }, player.instructions);
    this.#instructed = player?.instructions !== undefined;
    // The seat is given the recorded orders, so that it bans what was really refused.
    const understudy: Bot = {
      name: 'understudy',
      decide: (game, { phase }, bans) => {
        const { order, request } = recording.steps[this.#step];
        if (request && (this.#step === this.#wanted || (phase === 'movement' && this.#leavesMemory(game))))
          this.#ask(game, request(), bans);
        return order && { order, candidates: 1 };
      },
      hear: (game, line) => this.#hear(game, line),
    };
    this.#seat = new Seat(understudy);
  }

  /** It goes only forwards. */
  hasPassed({ step }: RecordedTurn): boolean {
    return this.#step >= step;
  }

  reach({ step }: RecordedTurn): Scene {
    const { steps } = this.#recording;
    this.#wanted = step;
    this.#decision = undefined;
    while (this.#step < step) {
      const { message } = steps[++this.#step];
      if (message.type !== 'failure') this.#seat.receive(message, () => {});
    }
    const [game, request] = [this.#seat.game, steps[step].request?.()];
    if (!game || !request) throw new HexlanceError('The record has a turn before its board');
    return { game, request, decision: this.#decision };
  }

  /** Whether this move changes what the bot carries to later turns. Most do not, and are skipped. */
  #leavesMemory(game: Game): boolean {
    return this.#conferredIn !== game.round || this.#instructed || game.isDoubleBlind;
  }

  #ask(game: Game, request: Request, bans: Bans): void {
    const wanted = this.#step === this.#wanted;
    const decision = this.#bot?.decide(game, request, bans, wanted ? undefined : HURRIED);
    if (decision?.force || !this.#bot) this.#conferredIn = game.round;
    if (wanted) this.#decision = decision;
  }

  #hear(game: Game, line: string): Chat[] {
    const replies = this.#bot?.hear(game, line) ?? [];
    this.#instructed ||= replies.length > 0;
    return replies;
  }
}
