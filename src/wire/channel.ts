import type { Readable, Writable } from 'node:stream';
import type { z } from 'zod';
import { ConnectionLost, HexlanceError, messageOf } from '../game/errors.ts';
import type { RefereeMessage, SeatMessage } from '../game/messages.ts';
import { type Codec, codecOf } from './codec.ts';
import { frame, unframe } from './frames.ts';
import { refereeMessage, seatMessage } from './message-schema.ts';
import { validate } from './validate.ts';

/** One end of a conversation. */
export interface Channel<In, Out> {
  /** Ends when the other side closes, and throws if it breaks the protocol. */
  readonly incoming: AsyncGenerator<In>;
  send(message: Out): void;
  close(): void;
}

/** What one end reads and writes. */
export interface Dialect<In> {
  peer: string;
  reads: Codec;
  schema: z.ZodType<In>;
  writes: Codec;
}

const FROM_REFEREE = codecOf('RefereeMessage');
const FROM_SEAT = codecOf('SeatMessage');

export const AS_SEAT: Dialect<RefereeMessage> = {
  peer: 'the referee',
  reads: FROM_REFEREE,
  schema: refereeMessage,
  writes: FROM_SEAT,
};

export const AS_REFEREE: Dialect<SeatMessage> = {
  peer: 'the seat',
  reads: FROM_SEAT,
  schema: seatMessage,
  writes: FROM_REFEREE,
};

export type SeatChannel = Channel<RefereeMessage, SeatMessage>;
export type RefereeChannel = Channel<SeatMessage, RefereeMessage>;

export function channelOver<In, Out>(input: Readable, output: Writable, dialect: Dialect<In>): Channel<In, Out> {
  // A peer that has gone is noticed, and reported, on the reading side.
  output.on('error', () => {});
  return {
    incoming: decoded(unframe(input), dialect),
    send: (message) => void output.write(frame(dialect.writes.encode(message))),
    close: () => void output.end(),
  };
}

/** The messages in some frames, whatever carried them. */
export async function* decoded<In>(frames: AsyncIterable<Uint8Array>, dialect: Dialect<In>): AsyncGenerator<In> {
  try {
    for await (const bytes of frames) {
      const message = dialect.reads.decode(bytes);
      if (message !== undefined) yield validate(dialect.schema, message, `A message from ${dialect.peer}`);
    }
  } catch (error) {
    if (error instanceof HexlanceError) throw error;
    const Fault = error instanceof Error && 'syscall' in error ? ConnectionLost : HexlanceError;
    throw new Fault(`Cannot read from ${dialect.peer}: ${messageOf(error)}`);
  }
}
