// What never changes about a unit. proto/hexlance.proto says what each field means.
import { sum } from './collections.ts';

// biome-ignore format: a table
export const UNIT_TYPES = [
  'other', 'mek', 'vehicle', 'infantry', 'battle_armor', 'protomek', 'emplacement', 'aerospace', 'crew',
] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

// biome-ignore format: a table
export const MOTIONS = [
  'other', 'biped', 'quad', 'tripod', 'tracked', 'wheeled', 'hover', 'foot', 'motorized', 'jump',
  'vtol', 'wige', 'naval',
  'aerodyne', 'spheroid',
] as const;
export type Motion = (typeof MOTIONS)[number];

// biome-ignore format: a table
export const ARCS = [
  'all_round', 'forward', 'left_arm', 'right_arm', 'rear', 'left_side', 'right_side', 'other', 'left_half',
  'right_half',
] as const;
export type Arc = (typeof ARCS)[number];

// biome-ignore format: a table
export const PART_KINDS = [
  'other', 'engine', 'gyro', 'cockpit', 'sensors', 'life_support', 'shoulder', 'upper_arm', 'lower_arm',
  'hand', 'hip', 'upper_leg', 'lower_leg', 'foot', 'weapon', 'ammo', 'heat_sink', 'jump_jet', 'hatchet',
  'sword', 'targeting_computer', 'artemis', 'anti_missile', 'masc', 'myomer',
] as const;
export type PartKind = (typeof PART_KINDS)[number];

export interface Location {
  code: string;
  armor: number;
  rearArmor?: number;
  structure: number;
  /** Where damage goes once this is lost. Absent if the unit dies. */
  transfer?: number;
  /** The location that is lost with this one. */
  carries?: number;
  cased: boolean;
}

export interface Part {
  kind: PartKind;
  location?: number;
  slots: number;
  mount?: number;
  name?: string;
}

export type Damage =
  | { type: 'fixed'; points: number }
  | { type: 'cluster'; rack: number; perHit: number; group: number; bonus: number[]; streak: boolean }
  | { type: 'variable'; byRange: number[] }
  | { type: 'troopers'; each: number }
  | { type: 'legAttack' | 'swarm'; points: number }
  | { type: 'special' };

export type Reach =
  | { type: 'brackets'; minimum?: number; ranges: number[]; modifiers: number[]; underwater: number[] }
  | { type: 'table'; modifiers: number[] }
  | { type: 'none' };

/** One way to fire a weapon: a munition in a mode. */
export interface Load {
  ammo?: string;
  mode?: string;
  shots: number;
  heat: number;
  reach: Reach;
  damage: Damage;
  directFire: boolean;
  jamsOn?: number;
  missile: boolean;
  energy: boolean;
  /** The troopers that it kills in a platoon that has cover: points plus dice. */
  againstPlatoon: { points: number; dice: number; burst: boolean };
  /** Fired over cover, at a target that a friend spots. */
  indirect?: boolean;
}

export interface Weapon {
  mount: number;
  name: string;
  location?: number;
  arc: Arc;
  /** Its arc follows the torso or turret. */
  turns: boolean;
  loads: Load[];
  battleValue: number;
  explosion?: number;
  /** Each suit of a squad has one. */
  perTrooper: boolean;
}

export interface Bin {
  mount: number;
  ammo: string;
  location?: number;
  shots: number;
  /** For each shot left. */
  explosion?: number;
}

export interface HeatPlan {
  sinks: number;
  perSink: number;
  standing: number;
  walking: number;
  running: number;
  /** By hexes jumped. */
  jumping: number[];
}

export interface Design {
  name: string;
  type: UnitType;
  motion: Motion;
  tons: number;
  /** Levels above its feet. */
  height: number;
  battleValue: number;
  walk: number;
  jump: number;
  tracksHeat: boolean;
  heat?: HeatPlan;
  flipsArms: boolean;
  autoEjects: boolean;
  fuelTank: boolean;
  /** A platoon's armor. */
  damageDivisor?: number;
  /** What makes some troops hard to hit: being few, stealth by range bracket, and camouflage by hexes moved. */
  evasion?: { size: number; byBracket: number[]; byHexesMoved: number[] };
  locations: Location[];
  parts: Part[];
  weapons: Weapon[];
  bins: Bin[];
  specials: string[];
}

/** A design with what a catalogue says of it. */
export interface Listing {
  design: Design;
  year: number;
  clan: boolean;
  canon: boolean;
  valid: boolean;
  /** Not an IndustrialMek or a support vehicle. */
  military: boolean;
}

/** An attack that troops make with their hands, and alone. */
export function isGrapple({ damage }: Load): boolean {
  return damage.type === 'legAttack' || damage.type === 'swarm';
}

/** Armor and structure, all told. */
export function pointsOf({ locations }: Design): number {
  return sum(locations, ({ armor, rearArmor = 0, structure }) => armor + rearArmor + structure);
}

/** Troops that are counted by the man, not by the suit. */
export function isPlatoon(design: Design): boolean {
  return design.type === 'infantry' || design.type === 'crew';
}

/** Anything that fights on foot: a platoon, a squad of battle armor or an ejected crew. */
export function isTroops(design: Design): boolean {
  return design.type === 'infantry' || design.type === 'battle_armor' || design.type === 'crew';
}
