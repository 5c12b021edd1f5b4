import type { z } from 'zod';
import { HexlanceError, messageOf } from '../game/errors.ts';

/** `what` names the input in the error, as in "The weight file x.json". */
export function validate<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new HexlanceError(`${what} is not valid${path.length > 0 ? ` at ${path.join('.')}` : ''}: ${message}`);
}

export function validateJson<T>(schema: z.ZodType<T>, text: string, what: string): T {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new HexlanceError(`${what} is not JSON: ${messageOf(error)}`);
  }
  return validate(schema, value, what);
}
