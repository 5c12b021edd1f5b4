import { z } from 'zod';
import { ARCS, type Design, type Listing, MOTIONS, PART_KINDS, UNIT_TYPES } from '../game/design.ts';
import { type Condition, GAITS, type Position, type Sheet } from '../game/unit.ts';

export const count = z.int().min(0);
export const facing = z.int().min(0).max(5);
/** A figure on a record sheet. The bound keeps tables small, and lets no sentinel by. */
const figure = count.max(20_000);
const modifier = z.int().min(-20).max(20);
const range = count.max(400);

const tag = <T extends string>(type: T): { type: z.ZodLiteral<T> } => ({ type: z.literal(type) });

const damage = z.discriminatedUnion('type', [
  z.object({ ...tag('fixed'), points: figure }),
  z.object({
    ...tag('cluster'),
    rack: count.min(1).max(200),
    perHit: count.min(1).max(200),
    group: count.min(1),
    bonus: z.array(modifier).length(3),
    streak: z.boolean(),
  }),
  z.object({ ...tag('variable'), byRange: z.array(figure).min(1) }),
  z.object({ ...tag('troopers'), each: z.number().min(0).max(100) }),
  z.object({ ...tag('legAttack'), points: figure }),
  z.object({ ...tag('swarm'), points: figure }),
  z.object(tag('special')),
]);

const reach = z.discriminatedUnion('type', [
  z.object({
    ...tag('brackets'),
    minimum: range.optional(),
    ranges: z.array(range).length(3),
    modifiers: z.array(modifier).length(3),
    underwater: z.array(range).max(3),
  }),
  z.object({ ...tag('table'), modifiers: z.array(modifier) }),
  z.object(tag('none')),
]);

const load = z.object({
  ammo: z.string().optional(),
  mode: z.string().optional(),
  shots: figure,
  heat: figure,
  reach,
  damage,
  directFire: z.boolean(),
  jamsOn: count.optional(),
  missile: z.boolean(),
  energy: z.boolean(),
  indirect: z.boolean().optional(),
  againstPlatoon: z.object({
    points: z.number().min(0).max(1000),
    dice: z.number().min(0).max(20),
    burst: z.boolean(),
  }),
});

export const design: z.ZodType<Design> = z.object({
  name: z.string(),
  type: z.enum(UNIT_TYPES),
  motion: z.enum(MOTIONS),
  tons: z.number().min(0),
  height: count,
  battleValue: count,
  walk: range,
  jump: range,
  tracksHeat: z.boolean(),
  heat: z
    .object({
      sinks: figure,
      perSink: figure,
      standing: figure,
      walking: figure,
      running: figure,
      jumping: z.array(figure).min(1),
    })
    .optional(),
  flipsArms: z.boolean(),
  autoEjects: z.boolean(),
  fuelTank: z.boolean(),
  damageDivisor: z.number().positive().optional(),
  evasion: z.object({ size: z.int(), byBracket: z.array(z.int()), byHexesMoved: z.array(z.int()) }).optional(),
  locations: z.array(
    z.object({
      code: z.string(),
      armor: figure,
      rearArmor: figure.optional(),
      structure: figure,
      transfer: count.optional(),
      carries: count.optional(),
      cased: z.boolean(),
    }),
  ),
  parts: z.array(
    z.object({
      kind: z.enum(PART_KINDS),
      location: count.optional(),
      slots: figure,
      mount: count.optional(),
      name: z.string().optional(),
    }),
  ),
  weapons: z.array(
    z.object({
      mount: count,
      name: z.string(),
      location: count.optional(),
      arc: z.enum(ARCS),
      turns: z.boolean(),
      loads: z.array(load),
      battleValue: count,
      explosion: figure.optional(),
      perTrooper: z.boolean(),
    }),
  ),
  bins: z.array(
    z.object({
      mount: count,
      ammo: z.string(),
      location: count.optional(),
      shots: count,
      explosion: figure.optional(),
    }),
  ),
  specials: z.array(z.string()),
});

export const listing: z.ZodType<Listing> = z.object({
  design,
  year: count,
  clan: z.boolean(),
  canon: z.boolean(),
  valid: z.boolean(),
  military: z.boolean(),
});

export const sheet: z.ZodType<Sheet> = z.object({
  unit: count,
  owner: count,
  gunnery: figure,
  piloting: figure,
  design,
});

export const condition: z.ZodType<Condition> = z.object({
  unit: count,
  locations: z.array(
    z.discriminatedUnion('type', [
      z.object({ ...tag('intact'), armor: figure, rearArmor: figure.optional(), structure: figure }),
      z.object(tag('destroyed')),
    ]),
  ),
  partHits: z.array(figure),
  shots: z.array(count),
  deadWeapons: z.array(count),
  heat: z.discriminatedUnion('type', [
    z.object({ ...tag('scale'), level: figure, sinks: figure }),
    z.object(tag('none')),
  ]),
  walk: range,
  run: range,
  jump: range,
  crewHits: figure,
  unconscious: z.boolean(),
  shutDown: z.boolean(),
  immobile: z.boolean(),
  crippled: z.boolean(),
  stealthy: z.boolean(),
  battleValue: count,
  boost: z.object({ run: range, needs: figure }).optional(),
  stepSurcharge: range.optional(),
  network: z.string().optional(),
  ecm: range.optional(),
  breakdowns: z
    .object({
      sensorHits: figure,
      driverHit: z.boolean(),
      commanderHit: z.boolean(),
      engineHit: z.boolean(),
      turretLocked: z.boolean(),
      stunned: z.boolean(),
      stabilizersLost: z.array(count),
      steering: figure,
    })
    .optional(),
});

export const position: z.ZodType<Position> = z.object({
  hex: count,
  elevation: z.int().min(-100).max(1000),
  facing,
  torsoFacing: facing,
  prone: z.boolean(),
  gait: z.enum(GAITS),
  hexesMoved: figure,
  mpUsed: figure,
  reversing: z.boolean(),
  climbs: z.boolean(),
  stuck: z.boolean(),
  airborne: z.boolean(),
  engaged: z.boolean(),
  velocity: range.optional(),
});
