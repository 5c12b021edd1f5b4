import type { Facing } from './hex.ts';

/** Deployment zones, by MegaMek's names. */
export const EDGES = ['Any', 'NW', 'N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'EDG', 'CTR'] as const;
export type Edge = (typeof EDGES)[number];

/** As the handshake names them. */
export const RULE_SET_NAMES = ['total_warfare', 'core'] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];

export interface ScenarioUnit {
  design: string;
  pilot: string;
  gunnery: number;
  piloting: number;
  /** Present if it begins on the board. Column and row count from 0. */
  start?: { column: number; row: number; facing: Facing };
  /** Damage, late arrival and the like, as MegaMek's keys and values. */
  extras: [string, string][];
}

export interface Faction {
  name: string;
  team: number;
  edge: Edge;
  units: ScenarioUnit[];
}

export interface Mapsheet {
  /** A board file's name without its ending, or "RANDOM". */
  name: string;
  rotated: boolean;
}

/** A .mms file, as read. */
export interface Scenario {
  name: string;
  /** In mapsheets. */
  columns: number;
  rows: number;
  /** Column by column, which is MegaMek's order. */
  sheets: Mapsheet[];
  /** The size of a random mapsheet, and the folders that it is drawn from. */
  random: { width: number; height: number; folders: string[] };
  factions: Faction[];
  /** The first faction is meant to be the weaker: in a pair we keep it, and only the sides swap. */
  handicap?: boolean;
  /** Absent for the referee's own default. */
  ruleSet?: RuleSetName;
  /** Weather, options, minefields and the like, as MegaMek's keys and values. */
  extras: [string, string][];
}
