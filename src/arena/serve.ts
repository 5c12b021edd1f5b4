import type { Battle } from '../files/battle.ts';
import { HexlanceError } from '../game/errors.ts';
import type { RefereeMessage, Result, SeatMessage } from '../game/messages.ts';
import type { RefereeChannel } from '../wire/channel.ts';
import { Arena, type ArenaOptions } from './arena.ts';
import type { Roster } from './roster.ts';

/** A seat in this process. */
export interface LocalSeat {
  hello(): SeatMessage;
  receive(message: RefereeMessage, send: (reply: SeatMessage) => void): void;
}

/** An arena game, whose seats are in this process or at the other end of a channel. */
export class ArenaTable {
  readonly arena: Arena;
  readonly #seats = new Map<number, (message: RefereeMessage) => void>();
  /** Seats' messages wait here, so that the referee finishes with one before it takes the next. */
  readonly #inbox: [number, SeatMessage][] = [];

  constructor(battle: Battle, roster: Roster, options: Omit<ArenaOptions, 'send'>) {
    this.arena = new Arena(battle, roster, {
      ...options,
      send: (player, message) => this.#seats.get(player)?.(message),
    });
  }

  /** Once every seat is local and seated, the game has been played. */
  seat(player: number, seat: LocalSeat): void {
    const reply = (message: SeatMessage): void => void this.#inbox.push([player, message]);
    this.#seats.set(player, (message) => seat.receive(message, reply));
    this.#deliver(player, seat.hello());
  }

  /** Serves one seat until the game ends. */
  async serve(player: number, channel: RefereeChannel): Promise<Result> {
    this.#seats.set(player, (message) => {
      channel.send(message);
      if (message.type === 'result' || message.type === 'failure') channel.close();
    });
    try {
      for await (const message of channel.incoming) this.#deliver(player, message);
    } finally {
      if (!this.arena.result) this.#abandon(player);
    }
    if (!this.arena.result) throw new HexlanceError('A seat left before the game ended');
    return this.arena.result;
  }

  #deliver(player: number, message: SeatMessage): void {
    this.#inbox.push([player, message]);
    for (let next = this.#inbox.shift(); next; next = this.#inbox.shift()) this.arena.receive(...next);
  }

  #abandon(leaver: number): void {
    const others = [...this.#seats].filter(([player]) => player !== leaver);
    this.#seats.clear();
    for (const [, send] of others) send({ type: 'failure', text: 'A seat left before the game ended' });
  }
}
