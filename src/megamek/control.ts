// The messages of proto/control.proto, by which we drive our JVMs.
import { z } from 'zod';
import type { Fire, Move } from '../game/orders.ts';
import type { Phase } from '../game/request.ts';
import type { Position } from '../game/unit.ts';
import type { Dialect } from '../wire/channel.ts';
import { codecOf } from '../wire/codec.ts';
import { boardMap, failure, objection, request, result, update } from '../wire/message-schema.ts';
import { count, listing, position } from '../wire/unit-schema.ts';

export interface PrincessSeat {
  faction: string;
  preset: string;
  forcedWithdrawal: boolean;
  /** Her successor, on a release that has one. */
  caspar?: boolean;
}

/** What a scenario file cannot tell MegaMek of a unit. */
export interface Posting {
  faction: string;
  pilot: string;
  ridesWith?: string;
  hidden: boolean;
}

/** How to take our place in a lobby. */
export interface Entrance {
  team?: number;
  /** By its place in EDGES. */
  edge?: number;
  /** A .mul file. */
  units?: string;
}

export interface Pose {
  unit: number;
  position: Position;
  heat: number;
  wounds: { location: number; rear: boolean; points: number }[];
}

export type Command =
  | {
      type: 'serve';
      /** Absent for a lobby. */
      scenario?: string;
      postings?: Posting[];
      boards: string;
      address: string;
      port: number;
      princesses: PrincessSeat[];
      roundLimit?: number;
      crewsHoldOut: boolean;
      stallSeconds?: number;
      timeLimit?: number;
      ruleSet?: string;
      dice?: number;
    }
  | ({ type: 'join'; host: string; port: number; name: string; seatAddress?: string; seatPort?: number } & Entrance)
  | { type: 'designs' | 'names' }
  | { type: 'table'; name: string }
  | { type: 'stage'; scenario: string; boards: string; seed: number }
  | { type: 'arrange'; phase: Phase; poses: Pose[] }
  | { type: 'moves'; moves: Move[] }
  | { type: 'stands' | 'menu'; unit: number }
  | { type: 'sight'; lines: { from: Pose; to: Pose }[] }
  | ({ type: 'volley' } & Omit<Fire, 'type'>);

const report = z.discriminatedUnion('type', [
  z.object({ type: z.literal('listening'), address: z.string(), port: count }),
  z.object({ type: z.literal('progress'), round: count }),
  z.object({
    type: z.literal('finished'),
    result: result.optional(),
    stall: z.object({ phase: z.string(), waitingFor: z.array(z.string()) }).optional(),
    princesses: z.array(z.object({ faction: z.string(), ms: z.array(z.number()) })),
    cpuSeconds: z.number(),
    heapMb: z.number(),
  }),
  failure,
  z.object({ type: z.literal('catalogue'), listings: z.array(listing), errors: z.array(z.string()) }),
  z.object({ type: z.literal('table'), rows: z.array(z.object({ cells: z.array(z.string()) })) }),
  z.object({ type: z.literal('scene'), board: boardMap.optional(), update, damageTaken: z.array(count) }),
  z.object({
    type: z.literal('stands'),
    stands: z.array(z.object({ position: position.optional(), refusal: objection.optional() })),
  }),
  z.object({
    type: z.literal('sights'),
    sights: z.array(z.object({ modifier: count.optional(), cover: z.boolean() })),
  }),
  request.extend({ type: z.literal('menu') }),
  z.object({ type: z.literal('left') }),
]);

export type Report = z.infer<typeof report>;
export type ReportOf<T extends Report['type']> = Extract<Report, { type: T }>;

export const AS_PARENT: Dialect<Report> = {
  peer: 'MegaMek',
  reads: codecOf('Report'),
  schema: report,
  writes: codecOf('Command'),
};
