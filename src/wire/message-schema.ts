import { z } from 'zod';
import { LIMITS } from '../game/limits.ts';
import type { RefereeMessage, SeatMessage } from '../game/messages.ts';
import { BLOW_KINDS, type Order, REASONS, STEPS } from '../game/orders.ts';
import { HIT_TABLES, PHASES, SIDES } from '../game/request.ts';
import { condition, count, facing, position, sheet } from './unit-schema.ts';

const ground = z.object({
  level: z.int().min(-1000).max(1000),
  terrain: z.array(z.object({ kind: z.string(), level: z.int(), exits: count })),
});
const boardSide = count.min(1).max(LIMITS.boardSide);

export const boardMap = z
  .object({ width: boardSide, height: boardSide, hexes: z.array(ground).max(LIMITS.boardHexes) })
  .refine((map) => map.hexes.length === map.width * map.height, 'the hexes do not fill the board');

const shot = z.object({ weapon: count, load: count, target: count });
const blow = z.object({ kind: z.enum(BLOW_KINDS), target: count, mount: count.optional() });
const roll = z.discriminatedUnion('type', [
  z.object({ type: z.literal('number'), needs: z.int().min(-100).max(100) }),
  z.object({ type: z.literal('automatic') }),
]);

export const update = z.object({
  round: count,
  phase: z.enum(PHASES),
  players: z.array(z.object({ id: count, name: z.string(), team: count })),
  sheets: z.array(sheet).max(LIMITS.units),
  conditions: z.array(condition),
  placements: z.array(
    z.object({
      unit: count,
      position: position.optional(),
      done: z.boolean(),
      canFall: z.boolean(),
      carrier: count.optional(),
      swarming: count.optional(),
    }),
  ),
  removals: z.array(z.object({ unit: count, destroyed: z.boolean() })),
  ground: z.array(z.object({ hex: count, ground })),
  declarations: z.array(z.object({ unit: count, shots: z.array(shot) })),
  setting: z.object({ options: z.array(z.string()), aim: count, visualRange: count.optional() }).optional(),
});

/** Protobuf cannot tell an empty list from none. */
const some = z
  .array(count)
  .transform((ids) => (ids.length > 0 ? ids : undefined))
  .optional();

export const request = z.object({
  id: count,
  phase: z.enum(PHASES),
  units: z.array(count),
  zones: z.array(z.object({ unit: count, hexes: z.array(count) })),
  shots: z.array(
    shot.extend({
      unit: count,
      roll,
      facings: count,
      flipped: z.boolean(),
      side: z.enum(SIDES),
      cover: z.boolean(),
    }),
  ),
  blows: z.array(z.object({ unit: count, blow, roll, damage: count, side: z.enum(SIDES), table: z.enum(HIT_TABLES) })),
  stranded: some,
  hidden: some,
});

export const objection = z.object({ reason: z.enum(REASONS), element: count.optional(), text: z.string() });
export const result = z.object({ winningTeam: count.optional(), rounds: count });
const chat = z.object({ type: z.literal('chat'), text: z.string() });
export const failure = z.object({ type: z.literal('failure'), text: z.string(), passing: z.boolean().optional() });

export const refereeMessage: z.ZodType<RefereeMessage> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('welcome'),
    protocol: count,
    engine: z.string(),
    release: z.string(),
    ruleSet: z.string(),
    player: count,
  }),
  boardMap.safeExtend({ type: z.literal('board') }),
  update.extend({ type: z.literal('update') }),
  request.extend({ type: z.literal('request') }),
  z.object({ type: z.literal('accepted'), request: count, elapsedMs: z.number().optional() }),
  objection.extend({ type: z.literal('refusal'), request: count }),
  chat,
  result.extend({ type: z.literal('result') }),
  failure,
]);

// Values that the rules would refuse pass here, so that a bot is told why rather than cut off.
export const order: z.ZodType<Order> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('deploy'), unit: count, hex: count, facing: count, elevation: z.int() }),
  z.object({
    type: z.literal('move'),
    unit: count,
    steps: z.array(z.enum(STEPS)),
    entry: z.object({ hex: count, facing }).optional(),
    target: count.optional(),
  }),
  z.object({
    type: z.literal('fire'),
    unit: count,
    torsoFacing: count,
    flipArms: z.boolean(),
    shots: z.array(shot),
    spots: count.optional(),
    building: count.optional(),
  }),
  z.object({ type: z.literal('strike'), unit: count, blows: z.array(blow) }),
  z.object({ type: z.literal('pass'), unit: count.optional() }),
  z.object({ type: z.literal('unload'), units: z.array(count) }),
  z.object({ type: z.literal('reveal'), unit: count }),
]);

export const seatMessage: z.ZodType<SeatMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), protocol: count, client: z.string() }),
  z.object({ type: z.literal('answer'), request: count, order: order.optional() }),
  chat.extend({ to: count.optional() }),
]);
