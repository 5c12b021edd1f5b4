import { existsSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { packaged, readText } from '../../files/disk.ts';
import { HexlanceError, messageOf } from '../../game/errors.ts';
import { DIRECTIONS } from '../../game/hex.ts';
import { LIMITS } from '../../game/limits.ts';
import { validate } from '../../wire/validate.ts';
import { BEHAVIOURS } from './behaviours.ts';

const FAMILY_FORMAT = 1;
export const SHIPPED_FAMILIES = packaged('scenarios/families');

const name = z.string().trim().min(1);
/** One value, or a list of which the seed picks one. */
const choice = <T>(item: z.ZodType<T>): z.ZodType<T[]> =>
  z.preprocess((given) => (Array.isArray(given) ? given : [given]), z.array(item).min(1));
/** A number, or "3-7" for one that the seed draws. */
const span = z.coerce
  .string()
  .regex(/^\s*\d+\s*(-\s*\d+\s*)?$/, 'give a number, or a span such as 3-7')
  .transform((text) => text.split('-').map(Number))
  .transform((ends) => ({ low: Math.min(...ends), high: Math.max(...ends) }));
const behaviour = name.toLowerCase().pipe(z.enum(Object.keys(BEHAVIOURS)));

const unit = z.strictObject({
  design: choice(name),
  column: span,
  row: span,
  facing: choice(name.toUpperCase().pipe(z.enum(DIRECTIONS))).default([...DIRECTIONS]),
  gunnery: z.int().min(0).max(8).default(4),
  piloting: z.int().min(0).max(8).default(5),
});
const force = z
  .array(unit)
  .min(1)
  .max(LIMITS.units / 2);

const family = z.strictObject({
  format: z.literal(FAMILY_FORMAT),
  about: z
    .string()
    .nullish()
    .transform((text) => text ?? ''),
  board: choice(name),
  ours: force,
  theirs: force,
  rounds: z.int().min(1).max(1000),
  wants: behaviour,
  floor: z.number().min(0).max(1),
  /** Counted beside the wanted one, with no floor. */
  controls: z.array(behaviour).default([]),
});

export type FamilyUnit = z.infer<typeof unit>;
export type Family = z.infer<typeof family> & { name: string; folder: string };

function lowerKeys(_key: unknown, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [key.toLowerCase(), item]);
  if (new Set(entries.map(([key]) => key)).size < entries.length) throw new Error('a key is given twice');
  return Object.fromEntries(entries);
}

/** Reads a family by its path, or one of ours by its name. */
export function readFamily(source: string): Family {
  const shipped = `${SHIPPED_FAMILIES}/${source}.yaml`;
  const path = !existsSync(source) && existsSync(shipped) ? shipped : source;
  const text = readText(path, 'family').replace(/\r\n?/g, '\n');
  let document: unknown;
  try {
    document = parse(text, lowerKeys);
  } catch (error) {
    throw new HexlanceError(`The family ${source} is not YAML: ${messageOf(error)}`);
  }
  return {
    ...validate(family, document, `The family ${source}`),
    name: basename(path, extname(path)),
    folder: dirname(path),
  };
}
