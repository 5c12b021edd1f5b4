import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { z } from 'zod';
import type { Behavior } from '../bot/behavior.ts';
import { CARDINAL_EDGES, SLIDER_TOP } from '../bot/behavior.ts';
import { HexlanceError } from '../game/errors.ts';
import { validate } from '../wire/validate.ts';
import { readText } from './disk.ts';

// Tags match in any letter case.
const parser = new XMLParser({
  parseTagValue: false,
  ignoreDeclaration: true,
  htmlEntities: true,
  transformTagName: (tag) => tag.toLowerCase(),
  isArray: (tag) => ['behavior', 'target', 'unit', 'ignoredunit'].includes(tag.toLowerCase()),
});

/** An empty element is as good as none. */
const blank = <T>(schema: z.ZodType<T>): z.ZodType<T> =>
  z.preprocess((value) => (value === '' ? undefined : value), schema);
const slider = blank(
  z.coerce
    .number()
    .int()
    .min(0)
    .max(SLIDER_TOP)
    .default(SLIDER_TOP / 2),
);
const flag = blank(z.stringbool().default(false));
const edge = blank(
  z
    .string()
    .toLowerCase()
    .transform((text) => (/^\d$/.test(text) ? [...CARDINAL_EDGES, 'none'][Number(text)] : text))
    .pipe(z.enum([...CARDINAL_EDGES, 'none']))
    .transform((name) => (name === 'none' ? undefined : name))
    .optional(),
);
const ids = z.array(z.string().regex(/^\d+$/, 'give the id of a unit').transform(Number)).default([]);
const targets = blank(
  z
    .object({
      target: z.array(z.string().regex(/^\d{4}$/, 'give a hex such as 0507')).default([]),
      unit: ids,
      ignoredunit: ids,
    })
    .optional(),
);

const behavior = z
  .object({
    name: z.string().min(1),
    destinationedge: edge,
    retreatedge: edge,
    forcedwithdrawal: flag,
    autoflee: flag,
    fallshameindex: slider,
    hyperaggressionindex: slider,
    selfpreservationindex: slider,
    herdmentalityindex: slider,
    braveryindex: slider,
    // Princess writes the first of these, and reads the second.
    strategicbuildingtargets: targets,
    strategictargets: targets,
  })
  .transform((given): Behavior => {
    const lists = [given.strategicbuildingtargets, given.strategictargets].flatMap((list) => list ?? []);
    return {
      name: given.name,
      caution: given.fallshameindex,
      aggression: given.hyperaggressionindex,
      selfPreservation: given.selfpreservationindex,
      herding: given.herdmentalityindex,
      bravery: given.braveryindex,
      forcedWithdrawal: given.forcedwithdrawal,
      retreatEdge: given.retreatedge ?? 'nearest',
      ...(given.destinationedge && { destinationEdge: given.destinationedge }),
      autoFlee: given.autoflee,
      priorities: lists.flatMap(({ unit }) => unit),
      ignored: lists.flatMap(({ ignoredunit }) => ignoredunit),
      buildings: lists.flatMap(({ target }) => target),
    };
  });

const behaviorFile = z.object({ princessbehaviors: z.object({ behavior: z.array(behavior) }) });

/** Reads Princess's presets, as in MegaMek's mmconf/princessBehaviors.xml. */
export function readBehaviors(path: string): Behavior[] {
  const text = readText(path, 'behavior file').trim();
  const fault = XMLValidator.validate(text);
  if (fault !== true)
    throw new HexlanceError(`The behavior file ${path} is not XML: line ${fault.err.line}: ${fault.err.msg}`);
  return validate(behaviorFile, parser.parse(text), `The behavior file ${path}`).princessbehaviors.behavior;
}
