import { type Facing, type Hex, turnBetween } from '../game/hex.ts';
import type { Step } from '../game/orders.ts';
import type { Gait, Position } from '../game/unit.ts';

/** A position that a move reaches, with the way there and the odds of arriving. */
export class Stand implements Position {
  hex: Hex;
  elevation: number;
  facing: Facing;
  prone: boolean;
  gait: Gait;
  hexesMoved: number;
  mpUsed: number;
  reversing: boolean;
  climbs: boolean;
  stuck: boolean;
  airborne: boolean;
  engaged: boolean;
  previous: Stand | undefined = undefined;
  /** The step that led here. Absent for a turn. */
  step: Step | undefined = undefined;
  /** The facing with which it came into this hex. */
  entryFacing: Facing;
  /** The chance of passing every roll so far that any gait calls for. */
  sureFooted = 1;
  /** The chance of passing the rolls for skids and fords that are made only if the move turns out to be a run. */
  unskidded = 1;
  cannotRun = false;
  /** The last step was on a road or pavement; and so was every step. */
  paved = false;
  allPaved = false;
  /** A Mek that has just stood up may face any way for nothing. */
  turnsFreely = false;
  /** For the pathfinder: the stand found before this one with the same hex and facing. */
  rival: Stand | undefined = undefined;

  constructor(from: Position) {
    this.hex = from.hex;
    this.elevation = from.elevation;
    this.facing = from.facing;
    this.entryFacing = from.facing;
    this.prone = from.prone;
    this.gait = from.gait;
    this.hexesMoved = from.hexesMoved;
    this.mpUsed = from.mpUsed;
    this.reversing = from.reversing;
    this.climbs = from.climbs;
    this.stuck = from.stuck;
    this.airborne = from.airborne;
    this.engaged = from.engaged;
  }

  get torsoFacing(): Facing {
    return this.facing;
  }

  /** A copy that follows from this one, for the caller to change. */
  onward(step: Step | undefined): Stand {
    const next = new Stand(this);
    next.previous = this;
    next.step = step;
    next.entryFacing = this.entryFacing;
    next.sureFooted = this.sureFooted;
    next.unskidded = this.unskidded;
    next.cannotRun = this.cannotRun;
    next.paved = this.paved;
    next.allPaved = this.allPaved;
    next.turnsFreely = this.turnsFreely;
    return next;
  }

  /** The steps of a move order. Turns and changes of climbing mode are read off the stands. */
  steps(): Step[] {
    const { previous, step } = this;
    if (!previous) return [];
    const steps = previous.steps();
    const turn = turnBetween(previous.facing, this.facing);
    for (let count = Math.abs(turn); count > 0; count--) steps.push(turn > 0 ? 'right' : 'left');
    if (this.climbs !== previous.climbs) steps.push(this.climbs ? 'climb_on' : 'climb_off');
    if (step) steps.push(step);
    return steps;
  }

  position(): Position {
    const { hex, elevation, facing, prone, gait, hexesMoved, mpUsed, reversing, climbs, stuck, airborne, engaged } =
      this;
    return {
      hex,
      elevation,
      facing,
      torsoFacing: facing,
      prone,
      gait,
      hexesMoved,
      mpUsed,
      reversing,
      climbs,
      stuck,
      airborne,
      engaged,
    };
  }
}

/** The way that each step leads, in hexsides clockwise from the unit's facing. */
export const HEADINGS: Partial<Record<Step, number>> = {
  forward: 0,
  shift_right: 1,
  shift_back_right: 2,
  backward: 3,
  shift_back_left: 4,
  shift_left: 5,
  charge: 0,
  death_from_above: 0,
};
