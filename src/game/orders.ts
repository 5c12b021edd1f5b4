import type { Facing, Hex } from './hex.ts';

// biome-ignore format: a table
export const STEPS = [
  'forward', 'backward', 'left', 'right', 'jump', 'get_up', 'go_prone', 'climb_on', 'climb_off',
  'shift_left', 'shift_right', 'shift_back_left', 'shift_back_right', 'charge', 'death_from_above',
  'flee', 'unload', 'accelerate', 'hover', 'shake_off',
] as const;
export type Step = (typeof STEPS)[number];

// biome-ignore format: a table
export const BLOW_KINDS = [
  'left_punch', 'right_punch', 'left_kick', 'right_kick', 'club', 'push', 'left_brush', 'right_brush',
] as const;
export type BlowKind = (typeof BLOW_KINDS)[number];

export interface Shot {
  /** The weapon's mount. */
  weapon: number;
  load: number;
  target: number;
}

export interface Blow {
  kind: BlowKind;
  target: number;
  /** Of a club. */
  mount?: number;
}

export interface Deploy {
  type: 'deploy';
  unit: number;
  hex: Hex;
  facing: Facing;
  elevation: number;
}

/** Where a unit walks onto the board. Its steps follow from there. */
export interface Entry {
  hex: Hex;
  facing: Facing;
}

export interface Move {
  type: 'move';
  unit: number;
  steps: Step[];
  entry?: Entry;
  /** Of a charge, a death from above or an unloading. */
  target?: number;
}

export interface Fire {
  type: 'fire';
  unit: number;
  torsoFacing: Facing;
  flipArms: boolean;
  /** The primary target's first. */
  shots: Shot[];
  /** An enemy, for friends' indirect fire. */
  spots?: number;
  /** The shots are at the building in this hex, whatever their targets. */
  building?: Hex;
}

export interface Strike {
  type: 'strike';
  unit: number;
  blows: Blow[];
}

/** The inert order, legal in every phase. */
export interface Pass {
  type: 'pass';
  unit?: number;
}

/** Stranded passengers get out. */
export interface Unload {
  type: 'unload';
  unit?: undefined;
  units: number[];
}

/** A hidden unit shows itself, and can then move and fire. */
export interface Reveal {
  type: 'reveal';
  unit: number;
}

export type Order = Deploy | Move | Fire | Strike | Pass | Unload | Reveal;

export const REASONS = ['malformed', 'terrain', 'cost', 'occupied', 'attack', 'deployment'] as const;
export type Reason = (typeof REASONS)[number];

/** Why an order is illegal. */
export interface Objection {
  reason: Reason;
  /** The index of the step, shot or blow that failed. */
  element?: number;
  text: string;
}
