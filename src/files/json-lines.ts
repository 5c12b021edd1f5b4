import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { HexlanceError, messageOf } from '../game/errors.ts';

/**
 * Streams a versioned JSON Lines file: its header, then each entry. A last line that a crash cut
 * short is left out, but a broken line anywhere else is an error.
 */
export async function* jsonLines(path: string, kind: { format: string; version: number }): AsyncGenerator<unknown> {
  let [number, broken, headed] = [0, 0, false];
  try {
    for await (const line of createInterface({ input: createReadStream(path), crlfDelay: Infinity })) {
      number++;
      const text = line.trim();
      if (text === '') continue;
      if (broken > 0) throw new HexlanceError(`${path}, line ${broken}: this is not JSON`);
      const value = parsed(text);
      if (!headed) checkHeader(path, value, kind);
      headed = true;
      if (value === undefined) broken = number;
      else yield value;
    }
  } catch (error) {
    throw error instanceof HexlanceError ? error : new HexlanceError(`Cannot read ${path}: ${messageOf(error)}`);
  }
  if (!headed) checkHeader(path, undefined, kind);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function checkHeader(
  path: string,
  header: unknown,
  { format, version }: { format: string; version: number },
): void {
  const found = (header ?? {}) as { format?: unknown; version?: unknown };
  if (found.format !== format) throw new HexlanceError(`${path} is not a ${format} file`);
  if (found.version !== version)
    throw new HexlanceError(`${path} has version ${found.version}, which needs a later Hexlance`);
}
