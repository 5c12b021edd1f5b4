import { setTimeout as sleep } from 'node:timers/promises';
import { ConnectionLost } from '../game/errors.ts';
import type { Result } from '../game/messages.ts';
import type { SeatChannel } from '../wire/channel.ts';
import type { Seat } from './seat.ts';

/** A person may think for longer, so a silence is only noted. */
const SILENCE_SECONDS = 60;

/** Plays a seat over a connection, to the end of the game. */
export async function play(seat: Seat, channel: SeatChannel): Promise<Result> {
  const silence = setTimeout(() => seat.noteSilence(SILENCE_SECONDS), 1000 * SILENCE_SECONDS);
  try {
    channel.send(seat.hello());
    for await (const message of channel.incoming) {
      seat.receive(message, channel.send);
      if (seat.result) return seat.result;
      silence.refresh();
    }
    throw new ConnectionLost('The referee closed the connection before the game ended');
  } finally {
    clearTimeout(silence);
    channel.close();
  }
}

/** About two minutes of trying. */
export const RETRIES = 12;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 15_000;

/** Plays a seat to the end, and takes it again if the connection is lost. A first attempt that fails is an error at once. */
export async function playThrough(
  seat: Seat,
  connect: () => Promise<SeatChannel>,
  onLoss: (reason: string, pauseMs: number) => void,
  retries = RETRIES,
): Promise<Result> {
  for (let failures = 0; ; failures++) {
    const { answered } = seat.tally.decisions;
    try {
      return await play(seat, await connect());
    } catch (error) {
      // Only play starts the count afresh: a referee may welcome us and hang up for ever.
      if (seat.tally.decisions.answered > answered) failures = 0;
      if (!(error instanceof ConnectionLost) || !seat.game || failures >= retries) throw error;
      const pause = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** failures);
      onLoss(error.message, pause);
      await sleep(pause);
    }
  }
}
