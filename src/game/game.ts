import { type Board, type BoardMap, boardOf } from './board.ts';
import { sum } from './collections.ts';
import type { Design } from './design.ts';
import { HexlanceError } from './errors.ts';
import type { Hex } from './hex.ts';
import { LIMITS } from './limits.ts';
import type { Declaration, Player, Setting, Update } from './messages.ts';
import type { Phase } from './request.ts';
import { type Condition, isPlaced, type PlacedUnit, type Unit } from './unit.ts';

/** The game as one seat has been told it. */
export class Game {
  /** The seat's own player. */
  readonly player: number;
  readonly ruleSet: string;
  board: Board;
  round = 0;
  phase: Phase = 'other';
  readonly players = new Map<number, Player>();
  /** The units still in the game. */
  readonly units = new Map<number, Unit>();
  /** Fire declared so far in this phase. */
  declarations: Declaration[] = [];
  /** The last round in which anything was damaged. */
  lastBlood = 0;
  /** The last round in which an enemy was. */
  lastBloodDrawn = 0;
  /** Points lost by units that outlived the phase in which they lost them. */
  damageSeen = 0;
  /** Every fighting unit that has been in the game, the fallen included. */
  readonly mustered = new Map<number, Unit>();
  readonly destroyed = new Set<number>();
  setting?: Setting;
  /** Where each enemy that has gone from our sight was last seen. */
  readonly sightings = new Map<number, { hex: Hex; round: number }>();
  #rejoined = false;

  constructor(player: number, ruleSet: string, map: BoardMap) {
    this.player = player;
    this.ruleSet = ruleSet;
    this.board = boardOf(map);
  }

  get team(): number | undefined {
    return this.players.get(this.player)?.team;
  }

  get isDoubleBlind(): boolean {
    return this.setting?.visualRange !== undefined;
  }

  /** The battle value of an average unit in this game: the yardstick of worth. */
  get parValue(): number {
    return Math.max(
      1,
      sum(this.mustered.values(), ({ design }) => design.battleValue) / Math.max(1, this.mustered.size),
    );
  }

  unit(id: number): Unit {
    const unit = this.units.get(id);
    if (!unit) throw new HexlanceError(`The referee named unit ${id}, whose sheet it has not sent`);
    return unit;
  }

  placed(id: number): PlacedUnit {
    const unit = this.unit(id);
    if (!isPlaced(unit)) throw new HexlanceError(`Unit ${id} is not on the board`);
    return unit;
  }

  teamOf(unit: Unit): number | undefined {
    return this.players.get(unit.owner)?.team;
  }

  onBoard(): PlacedUnit[] {
    return [...this.units.values()].filter(isPlaced);
  }

  enemiesOf(unit: Unit): PlacedUnit[] {
    return this.onBoard().filter((other) => this.teamOf(other) !== this.teamOf(unit));
  }

  friendsOf(unit: Unit): PlacedUnit[] {
    return this.onBoard().filter((other) => other.id !== unit.id && this.teamOf(other) === this.teamOf(unit));
  }

  replaceBoard(map: BoardMap): void {
    this.board = boardOf(map);
  }

  /** The next update tells the whole game afresh, and says nothing of the units that fell while we were away. */
  rejoin(): void {
    this.#rejoined = true;
  }

  apply(update: Update): void {
    if (this.#rejoined) {
      const listed = new Set(update.sheets.map(({ unit }) => unit));
      for (const unit of [...this.units.values()])
        if (!listed.has(unit.id)) this.#remove(unit.id, !this.isDoubleBlind || unit.owner === this.player);
      this.declarations = [];
      this.#rejoined = false;
    }
    this.setting = update.setting ?? this.setting;
    if (update.round !== this.round || update.phase !== this.phase) this.declarations = [];
    this.round = update.round;
    this.phase = update.phase;
    for (const player of update.players) this.players.set(player.id, player);
    for (const { unit: id, owner, gunnery, piloting, design } of update.sheets) {
      const condition = update.conditions.find((candidate) => candidate.unit === id);
      if (!condition) throw new HexlanceError(`The referee sent unit ${id} without its condition`);
      const unplaced = { position: undefined, done: false, canFall: false, carrier: undefined, swarming: undefined };
      this.units.set(id, { id, owner, gunnery, piloting, design, ruleSet: this.ruleSet, condition, ...unplaced });
      if (design.type !== 'crew') this.mustered.set(id, this.unit(id));
      this.sightings.delete(id);
      this.destroyed.delete(id);
    }
    if (this.units.size > LIMITS.units)
      throw new HexlanceError(`The game has more than the limit of ${LIMITS.units} units`);
    for (const condition of update.conditions) {
      const unit = this.unit(condition.unit);
      const lost = Math.max(0, pointsLeft(unit.condition) - pointsLeft(condition));
      if (lost > 0) this.#bleed(unit);
      this.damageSeen += lost;
      checkFit(unit.design, condition);
      unit.condition = condition;
    }
    for (const { unit: id, position, done, canFall, carrier, swarming } of update.placements) {
      if (position && !this.board.contains(position.hex)) {
        throw new HexlanceError(`The referee put unit ${id} in hex ${position.hex}, off the board`);
      }
      const unit = this.unit(id);
      unit.position = position;
      unit.done = done;
      unit.canFall = canFall;
      unit.carrier = carrier;
      unit.swarming = swarming;
    }
    for (const { unit, destroyed } of update.removals) this.#remove(unit, destroyed);
    if (update.ground.length > 0) this.board = this.board.changed(update.ground);
    this.declarations.push(...update.declarations);
  }

  #bleed(unit: Unit): void {
    this.lastBlood = this.round;
    if (this.teamOf(unit) !== this.team) this.lastBloodDrawn = this.round;
  }

  #remove(id: number, destroyed: boolean): void {
    const unit = this.units.get(id);
    this.units.delete(id);
    if (unit && destroyed) this.#bleed(unit);
    if (destroyed) this.destroyed.add(id);
    else if (unit?.position && this.teamOf(unit) !== this.team)
      this.sightings.set(id, { hex: unit.position.hex, round: this.round });
  }
}

function checkFit({ name, locations, parts, bins }: Design, { locations: states, partHits, shots }: Condition): void {
  if (states.length !== locations.length || partHits.length !== parts.length || shots.length !== bins.length) {
    throw new HexlanceError(`The referee sent a condition that does not fit the sheet of ${name}`);
  }
}

/** Armor and structure, all told. */
export function pointsLeft(condition: Condition): number {
  return sum(condition.locations, (state) =>
    state.type === 'intact' ? state.armor + (state.rearArmor ?? 0) + state.structure : 0,
  );
}
