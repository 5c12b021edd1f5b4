import { ConnectionLost, HexlanceError } from '../game/errors.ts';
import { LIMITS } from '../game/limits.ts';

const HEADER = 4;

/** A message behind its length, in four big-endian bytes. */
export function frame(message: Uint8Array): Buffer {
  const framed = Buffer.allocUnsafe(HEADER + message.length);
  framed.writeUInt32BE(message.length);
  framed.set(message, HEADER);
  return framed;
}

/** The messages in a stream of frames. */
export async function* unframe(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  let size = 0;
  // Chunks are joined only once a whole frame is in hand, so a large one is copied once.
  let wanted = HEADER;
  for await (const chunk of chunks) {
    held.push(chunk);
    size += chunk.length;
    if (size < wanted) continue;
    let bytes = held.length === 1 ? chunk : Buffer.concat(held);
    for (wanted = frameSize(bytes); bytes.length >= wanted; wanted = frameSize(bytes)) {
      yield bytes.subarray(HEADER, wanted);
      bytes = bytes.subarray(wanted);
    }
    size = bytes.length;
    held = size > 0 ? [bytes] : [];
  }
  if (size > 0) throw new ConnectionLost('The connection ended in the middle of a frame');
}

function frameSize(bytes: Buffer): number {
  if (bytes.length < HEADER) return HEADER;
  const length = bytes.readUInt32BE();
  if (length > LIMITS.frameBytes) {
    throw new HexlanceError(
      `A frame of ${length} bytes is over the limit of ${LIMITS.frameBytes}. Does the other end speak the Hexlance protocol?`,
    );
  }
  return HEADER + length;
}
