import { existsSync } from 'node:fs';
import { z } from 'zod';
import { columnsOf, type ScoredPhase } from '../bot/features/basis.ts';
import { type Assumptions, DEFAULT_ASSUMPTIONS, type Weights } from '../bot/weights.ts';
import { HexlanceError } from '../game/errors.ts';
import { validate, validateJson } from '../wire/validate.ts';
import { packaged, readText, writeJson } from './disk.ts';

export const WEIGHTS_FORMAT = 1;
export const DEFAULT_WEIGHTS = 'baseline';

/** A misspelt column would otherwise count for nothing, in silence. */
function columns(phase: ScoredPhase): z.ZodType<Record<string, number>> {
  const known = new Set(columnsOf(phase));
  const check = (weights: Record<string, number>, context: z.RefinementCtx): void => {
    for (const name of Object.keys(weights).filter((key) => !known.has(key))) {
      context.addIssue({ code: 'custom', path: [name], message: `the ${phase} phase has no such feature` });
    }
  };
  return z.record(z.string(), z.number()).superRefine(check).default({});
}

const share = z.number().min(0).max(1);
const assumptions: z.ZodType<Partial<Assumptions>> = z
  .strictObject({
    reply_temperature: z.number().positive(),
    reply_caution: z.number(),
    reply_approach: z.number(),
    unmoved_friend: share,
    undeclared_fire: share,
    heat_tolerance: z.number(),
    motive_worth: z.number().min(0),
  })
  .partial();

const weightFile = z.strictObject({
  format: z.literal(WEIGHTS_FORMAT),
  name: z.string().trim().optional(),
  /** How the weights were made. */
  origin: z.unknown().optional(),
  deployment: columns('deployment'),
  movement: columns('movement'),
  firing: columns('firing'),
  physical: columns('physical'),
  assumptions: assumptions.optional(),
});

/** Reads a weight file by its path, or one of ours by its name. */
export function readWeights(source: string = DEFAULT_WEIGHTS): Weights {
  const shipped = packaged(`weights/${source}.json`);
  const path = /^\w+$/.test(source) && existsSync(shipped) ? shipped : source;
  const what = `The weight file ${source}`;
  const json = validateJson(z.looseObject({ format: z.int() }), readText(path, 'weight file'), what);
  if (json.format > WEIGHTS_FORMAT)
    throw new HexlanceError(`${what} has format ${json.format}, which needs a later Hexlance`);
  const { name, deployment, movement, firing, physical, assumptions: assumed } = validate(weightFile, json, what);
  return {
    name: name || source,
    phases: { deployment, movement, firing, physical },
    assumptions: { ...DEFAULT_ASSUMPTIONS, ...assumed },
  };
}

export function writeWeights(path: string, { name, phases, assumptions: assumed }: Weights, origin: unknown): void {
  writeJson(path, { format: WEIGHTS_FORMAT, name, origin, ...phases, assumptions: assumed });
}

/** Some weights under other assumptions, which are checked as a file's are. */
export function weightsWith(weights: Weights, changes: Record<string, number>): Weights {
  return { ...weights, assumptions: { ...weights.assumptions, ...validate(assumptions, changes, 'An assumption') } };
}
