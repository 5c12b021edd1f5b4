import type { Design } from './design.ts';
import type { Facing, Hex } from './hex.ts';

export interface Sheet {
  unit: number;
  owner: number;
  gunnery: number;
  piloting: number;
  design: Design;
}

export type LocationState =
  { type: 'intact'; armor: number; rearArmor?: number; structure: number } | { type: 'destroyed' };

export type Heat = { type: 'scale'; level: number; sinks: number } | { type: 'none' };

/** A vehicle's critical hits, which belong to the whole unit. */
export interface Breakdowns {
  sensorHits: number;
  driverHit: boolean;
  commanderHit: boolean;
  engineHit: boolean;
  turretLocked: boolean;
  stunned: boolean;
  stabilizersLost: number[];
  /** What motive damage adds to driving rolls. */
  steering: number;
}

/** A unit's damage, heat and stores. Once published it is replaced, never changed. */
export interface Condition {
  unit: number;
  locations: LocationState[];
  /** Slots lost, for each part of the design. */
  partHits: number[];
  /** Left in each bin. */
  shots: number[];
  deadWeapons: number[];
  heat: Heat;
  walk: number;
  run: number;
  jump: number;
  crewHits: number;
  unconscious: boolean;
  shutDown: boolean;
  immobile: boolean;
  crippled: boolean;
  stealthy: boolean;
  battleValue: number;
  /** Running with MASC or a supercharger, and the roll that avoids a failure. */
  boost?: { run: number; needs: number };
  breakdowns?: Breakdowns;
  /** Movement points that darkness or fog adds to each hex on the ground. */
  stepSurcharge?: number;
  /** Units with the same one share C3. */
  network?: string;
  /** The radius that it jams. */
  ecm?: number;
}

export const GAITS = ['still', 'walk', 'run', 'jump', 'skid'] as const;
export type Gait = (typeof GAITS)[number];

/** Where a unit is, and how it got there this round. */
export interface Position {
  hex: Hex;
  elevation: number;
  facing: Facing;
  torsoFacing: Facing;
  prone: boolean;
  gait: Gait;
  hexesMoved: number;
  mpUsed: number;
  reversing: boolean;
  climbs: boolean;
  stuck: boolean;
  airborne: boolean;
  /** Making, or the target of, a charge, a push or a death from above. No unit may be in two. */
  engaged: boolean;
  /** Of an aerospace unit in flight. */
  velocity?: number;
}

export interface Placement {
  unit: number;
  position?: Position;
  done: boolean;
  canFall: boolean;
  /** The unit that it rides in or on, and the enemy that it has climbed onto. */
  carrier?: number;
  swarming?: number;
}

export interface Unit {
  id: number;
  owner: number;
  gunnery: number;
  piloting: number;
  design: Design;
  /** That of its game, for what is worked out from the unit alone. Total Warfare if absent. */
  ruleSet?: string;
  condition: Condition;
  /** Absent while it is off the board or carried. */
  position?: Position;
  /** It has no turn left in this phase. */
  done: boolean;
  canFall: boolean;
  carrier?: number;
  swarming?: number;
}

export type PlacedUnit = Unit & { position: Position };

export function isPlaced(unit: Unit): unit is PlacedUnit {
  return unit.position !== undefined;
}

/** A unit at the top of a round, before it has moved. */
export function restingAt(hex: Hex, facing: Facing, elevation: number): Position {
  return {
    hex,
    elevation,
    facing,
    torsoFacing: facing,
    prone: false,
    gait: 'still',
    hexesMoved: 0,
    mpUsed: 0,
    reversing: false,
    climbs: true,
    stuck: false,
    airborne: false,
    engaged: false,
  };
}

/** Levels above its feet, as it stands or lies. */
export function heightOf(design: Design, position: Position): number {
  return position.prone ? 0 : design.height;
}

/** Computes a value once for each condition of a unit. */
export function perCondition<V>(compute: (unit: Unit) => V): (unit: Unit) => V {
  const known = new WeakMap<Condition, V>();
  return (unit) => {
    let value = known.get(unit.condition);
    if (value === undefined) {
      // A copy, so that what is computed lazily still sees this condition.
      value = compute({ ...unit });
      known.set(unit.condition, value);
    }
    return value;
  };
}
