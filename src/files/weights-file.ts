import { existsSync } from 'node:fs';
import { z } from 'zod';
import { DRIVE_NAMES } from '../bot/drives.ts';
import { columnsOf, type ScoredPhase } from '../bot/features/basis.ts';
import { TACTIC_BASIS } from '../bot/tactics/features.ts';
import { TACTICS } from '../bot/tactics/prospect.ts';
import type { Assumptions, Weights } from '../bot/weights.ts';
import { completed } from '../bot/weights.ts';
import { HexlanceError } from '../game/errors.ts';
import { validate, validateJson } from '../wire/validate.ts';
import { packaged, readText, writeJson } from './disk.ts';

const WEIGHTS_FORMAT = 2;
export const DEFAULT_WEIGHTS = 'trained';

/** A misspelt column would otherwise count for nothing, in silence. */
function columns(names: readonly string[], owner: string): z.ZodType<Record<string, number>> {
  const known = new Set(names);
  const check = (weights: Record<string, number>, context: z.RefinementCtx): void => {
    for (const name of Object.keys(weights).filter((key) => !known.has(key))) {
      context.addIssue({ code: 'custom', path: [name], message: `${owner} has no such feature` });
    }
  };
  return z.record(z.string(), z.number()).superRefine(check);
}

const ofPhase = (phase: ScoredPhase): z.ZodType<Record<string, number>> =>
  columns(columnsOf(phase), `the ${phase} phase`).default({});

const share = z.number().min(0).max(1);
const assumptions: z.ZodType<Partial<Assumptions>> = z
  .strictObject({
    reply_temperature: z.number().positive(),
    reply_caution: z.number(),
    reply_approach: z.number(),
    reply_bluntness: share,
    fire_sharpness: z.number().min(0),
    fire_saturation: z.number().min(0),
    wait_worth: z.number(),
    wait_mobility: z.number(),
    wait_nearness: z.number(),
    patience: z.number(),
    long_game: z.number(),
    fall_setback: z.number().min(0),
    wear_focus: z.number(),
    sting: z.number().min(0),
    remnant_worth: share,
    switch_cost: z.number().min(0),
    worth_of_arms: z.number().min(0),
    unmoved_friend: share,
    undeclared_fire: share,
    heat_tolerance: z.number(),
    motive_worth: z.number().min(0),
  })
  .partial();

const weightFile = z.strictObject({
  format: z.literal([1, WEIGHTS_FORMAT]),
  name: z.string().trim().optional(),
  /** How the weights were made. */
  origin: z.unknown().optional(),
  deployment: ofPhase('deployment'),
  movement: ofPhase('movement'),
  firing: ofPhase('firing'),
  physical: ofPhase('physical'),
  tactics: columns(
    TACTIC_BASIS.map(({ name }) => name),
    'the tactic layer',
  ).optional(),
  rescales: z.partialRecord(z.enum(TACTICS), z.partialRecord(z.enum(DRIVE_NAMES), z.number())).optional(),
  assumptions: assumptions.optional(),
});

const stands = z.record(z.string(), z.number()).default({});

/** Format 1 has no tactics, and its `given_attrition` measured what `fire_given` does. */
function fromFormat1(json: unknown, what: string): unknown {
  const file = validate(z.looseObject({ deployment: stands, movement: stands }), json, what);
  const merged = ({ given_attrition: twin, ...rest }: Record<string, number>): Record<string, number> =>
    twin === undefined ? rest : { ...rest, fire_given: (rest.fire_given ?? 0) + twin };
  return { ...file, deployment: merged(file.deployment), movement: merged(file.movement) };
}

/** Reads a weight file by its path, or one of ours by its name. */
export function readWeights(source: string = DEFAULT_WEIGHTS): Weights {
  const shipped = packaged(`weights/${source}.json`);
  const path = /^\w+$/.test(source) && existsSync(shipped) ? shipped : source;
  const what = `The weight file ${source}`;
  const json = validateJson(z.looseObject({ format: z.int() }), readText(path, 'weight file'), what);
  if (json.format > WEIGHTS_FORMAT)
    throw new HexlanceError(`${what} has format ${json.format}, which needs a later Hexlance`);
  const { name, deployment, movement, firing, physical, ...rest } = validate(
    weightFile,
    json.format === 1 ? fromFormat1(json, what) : json,
    what,
  );
  return completed({ ...rest, name: name || source, phases: { deployment, movement, firing, physical } });
}

export function writeWeights(path: string, { name, phases, ...rest }: Weights, origin: unknown): void {
  writeJson(path, { format: WEIGHTS_FORMAT, name, origin, ...phases, ...rest });
}

/** Some weights under other assumptions, which are checked as a file's are. */
export function weightsWith(weights: Weights, changes: Record<string, number>): Weights {
  return { ...weights, assumptions: { ...weights.assumptions, ...validate(assumptions, changes, 'An assumption') } };
}
