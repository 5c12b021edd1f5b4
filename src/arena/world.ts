import type { Board, GroundChange, Terrain } from '../game/board.ts';
import type { Hex } from '../game/hex.ts';
import type { Random } from '../game/random.ts';
import type { Edge } from '../game/scenario.ts';
import { type Condition, isPlaced, type Position, type Unit } from '../game/unit.ts';
import type { Ram } from '../rules/rams.ts';
import type { Field, RuleSet } from '../rules/rule-set.ts';
import { Traffic } from '../rules/traffic.ts';

/** A unit with what only the referee keeps. */
export interface Combatant extends Unit {
  team: number;
  edge: Edge;
  arrives: number;
  /** Out of the game, as a unit that has fled also is. */
  destroyed: boolean;
  fled: boolean;
  /** Its condition at the start of the phase. */
  before: Condition;
  damageThisPhase: number;
  /** Piloting rolls owed at the end of the phase. */
  rollsOwed: number;
  mustFall: boolean;
  /** From this round's weapons. */
  weaponHeat: number;
  /** Heat from enemy flamers in this round. */
  flamed: number;
  /** The mounts of the autocannons that have shrugged off a critical hit. */
  dented: readonly number[];
  firedFrom: Set<number>;
  armsFlipped: boolean;
  knockedOutIn?: number;
  /** The last round for which a vehicle's crew is stunned. */
  stunnedThrough: number;
  /** The severities of motive damage that it has taken. */
  motiveHits: Set<number>;
  /** Rises with each round of MASC, and falls with each round without. */
  mascStrain: number;
  boosted: boolean;
  /** The attack that it declared by moving this round. */
  ram?: Ram;
}

export type Deployed = Combatant & { position: Position };

/** The true state of an arena game. */
export class World implements Field {
  board: Board;
  readonly rules: RuleSet;
  readonly dice: Random;
  readonly units: Combatant[];
  round = 0;
  /** Damage to buildings in this phase, by hex. */
  readonly weakened = new Map<Hex, number>();
  /** Changes to the ground since the seats were last told. */
  readonly groundChanges: GroundChange[] = [];

  constructor(board: Board, rules: RuleSet, dice: Random, units: Combatant[]) {
    this.board = board;
    this.rules = rules;
    this.dice = dice;
    this.units = units;
  }

  /** A world in which things can go otherwise, on other dice. */
  copy(dice: Random): World {
    const units = this.units.map((unit) => ({ ...unit, motiveHits: new Set(unit.motiveHits) }));
    return Object.assign(new World(this.board, this.rules, dice, units), { round: this.round });
  }

  /** This world's own copy of a unit. */
  own<U extends Combatant>({ id }: U): U {
    return this.units[id] as U;
  }

  standing(): Combatant[] {
    return this.units.filter(({ destroyed }) => !destroyed);
  }

  deployed(): Deployed[] {
    return this.standing().filter((unit): unit is Deployed => isPlaced(unit));
  }

  enemiesOf({ team }: Combatant): Deployed[] {
    return this.deployed().filter((other) => other.team !== team);
  }

  at(hex: Hex): Deployed[] {
    return this.deployed().filter(({ position }) => position.hex === hex);
  }

  trafficFor(unit: Combatant): Traffic {
    const friends = this.deployed().filter((other) => other.team === unit.team && other !== unit);
    return new Traffic(unit, friends, this.enemiesOf(unit));
  }

  reshape(hex: Hex, change: (terrain: Terrain[]) => Terrain[]): void {
    const { level, terrain } = this.board.map.hexes[hex];
    const changed = { hex, ground: { level, terrain: change(terrain) } };
    this.groundChanges.push(changed);
    this.board = this.board.changed([changed]);
  }

  /** Throws two dice against a target number. */
  passes(needs: number): boolean {
    return needs <= 2 || (needs <= 12 && this.dice.roll() >= needs);
  }
}

/** The rules keep what they work out with each condition, so a condition is replaced, never changed. */
export function amend(unit: Combatant, changes: Partial<Condition>): void {
  unit.condition = { ...unit.condition, ...changes };
}

export function shift(unit: Deployed, changes: Partial<Position>): void {
  unit.position = { ...unit.position, ...changes };
}
