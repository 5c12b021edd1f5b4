import { HexlanceError } from '../game/errors.ts';
import type { Result } from '../game/messages.ts';
import type { SeatChannel } from '../wire/channel.ts';
import type { Seat } from './seat.ts';

/** Plays a seat over a connection, to the end of the game. */
export async function play(seat: Seat, channel: SeatChannel): Promise<Result> {
  try {
    channel.send(seat.hello());
    for await (const message of channel.incoming) {
      seat.receive(message, channel.send);
      if (seat.result) return seat.result;
    }
    throw new HexlanceError('The referee closed the connection before the game ended');
  } finally {
    channel.close();
  }
}
