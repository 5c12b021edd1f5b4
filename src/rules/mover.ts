import type { Board } from '../game/board.ts';
import { sum } from '../game/collections.ts';
import type { Motion } from '../game/design.ts';
import { type Facing, type Hex, OFF_BOARD, turned } from '../game/hex.ts';
import type { Step } from '../game/orders.ts';
import type { PlacedUnit } from '../game/unit.ts';
import { bodyPlan } from './body.ts';
import type { Crossing } from './crossing.ts';
import { type Crossings, canStandAt, crossingsOf, isSealedTo, topOf } from './crossing.ts';
import { chanceOf } from './dice.ts';
import { towsArtillery } from './guns.ts';
import { entersWater, safetyOf, skidAfter } from './hazards.ts';
import type { Limps } from './piloting.ts';
import { footing, isGyroDestroyed, limpsOf, limpsTo, pilotingNeeds, rollsToStand, wadingModifier } from './piloting.ts';
import type { Field, RuleSet } from './rule-set.ts';
import { HEADINGS, Stand } from './stand.ts';
import { systemsOf } from './systems.ts';
import { type Chassis, chassisOf, DEEP_WATER, isInsideBuilding, isPaved, isProhibited } from './terrain.ts';
import type { Traffic } from './traffic.ts';
import { hasJumpBoosters } from './unmodelled.ts';

/** Why a step cannot be taken. */
export type Obstacle = 'terrain' | 'cost' | 'occupied';

const UNMODELLED_MOTIONS: Motion[] = ['vtol', 'wige', 'aerodyne', 'spheroid', 'other'];

/** The rules of a single step, for one unit's move. The pathfinder and the arena both go by these. */
export class Mover {
  readonly unit: PlacedUnit;
  readonly board: Board;
  readonly rules: RuleSet;
  readonly chassis: Chassis;
  readonly start: Stand;
  readonly jumpMp: number;
  readonly canShift: boolean;
  readonly piloting: number;
  /** It may run into water, and walks in with no roll. */
  readonly fords: boolean;
  readonly skids: boolean;
  readonly #traffic: Traffic;
  readonly #crossings: Crossings;
  readonly #walk: number;
  readonly #run: number;
  readonly #boost?: { run: number; needs: number };
  readonly #rooted: boolean;
  readonly #gyroless: boolean;
  /** It turns for nothing. */
  readonly #nimble: boolean;
  /** A tripod on three legs pays once, however far it turns. */
  readonly #pivots: boolean;
  readonly #surcharge: number;
  readonly #limps: Limps;
  readonly #backsOverLevels: boolean;

  constructor({ board, rules }: Field, unit: PlacedUnit, traffic: Traffic) {
    const { design, condition, position } = unit;
    this.unit = unit;
    this.board = board;
    this.rules = rules;
    this.#traffic = traffic;
    this.chassis = chassisOf(design);
    this.#crossings = crossingsOf(board, this.chassis);
    this.piloting = pilotingNeeds(rules, unit);
    this.canShift = design.type === 'mek' && design.motion === 'quad';
    this.#walk = condition.walk;
    this.#run = condition.run;
    this.#boost = condition.boost;
    this.#gyroless = isGyroDestroyed(unit);
    this.#pivots = design.motion === 'tripod' && systemsOf(unit).legsLost === 0;
    this.#surcharge = condition.stepSurcharge ?? 0;
    this.#nimble = this.chassis.kind === 'troops' && !towsArtillery(unit);
    this.#limps = limpsOf(rules, unit);
    const mek = design.type === 'mek';
    this.fords = mek && rules.meksFord;
    this.skids = !mek || rules.meksSkid;
    this.#backsOverLevels = mek && rules.backsOverLevels && !this.#limps.hop && systemsOf(unit).hipHits === 0;
    // Flight is not modelled, so what flies is left where it is.
    const flies = position.airborne || UNMODELLED_MOTIONS.includes(design.motion);
    const crawls = this.chassis.kind === 'troops' && condition.walk === 0;
    const held = condition.immobile || flies || unit.swarming !== undefined;
    this.#rooted = held || position.stuck || (condition.walk === 0 && !crawls);
    this.jumpMp = held || position.prone || position.mpUsed > 0 || this.#gyroless ? 0 : this.#jets();
    this.start = new Stand(position);
    this.start.cannotRun =
      position.reversing ||
      (condition.breakdowns?.stunned ?? false) ||
      (position.elevation < 0 && position.hexesMoved > 0 && !this.fords);
    this.start.paved = isPaved(board, position.hex);
    this.start.allPaved = this.start.paved && position.hexesMoved === 0;
  }

  /** Whether there is any point in trying another step. */
  isSpent(from: Stand): boolean {
    if (from.turnsFreely || from.mpUsed === 0 || (this.chassis.kind === 'troops' && from.hexesMoved === 0))
      return false;
    const most = from.cannotRun ? this.#walk : (this.#boost?.run ?? this.#run);
    return from.mpUsed >= most + this.#roadBonus(from);
  }

  turn(from: Stand, hexsides: number): Stand | Obstacle {
    const next = from.onward(undefined);
    next.facing = turned(from.facing, hexsides);
    if (from.gait === 'jump' || from.turnsFreely) return next;
    if (this.#nimble) return this.#rooted ? 'cost' : next;
    next.paved = isPaved(this.board, from.hex);
    next.allPaved &&= next.paved;
    if (!next.paved && isProhibited(this.board, this.chassis, from.hex)) return 'terrain';
    if (isSealedTo(this.board, this.chassis, from.hex) && isInsideBuilding(this.board, from.hex, from.elevation))
      return 'terrain';
    // Without a gyro a Mek can only roll itself round by one hexside.
    if (this.#gyroless && (!from.prone || from.mpUsed > 0)) return 'cost';
    const turning = from.previous !== undefined && from.previous.facing !== from.facing;
    return this.#pay(next, this.#pivots && turning ? 0 : 1) ? next : 'cost';
  }

  getUp(from: Stand): Stand | Obstacle {
    const systems = systemsOf(this.unit);
    const armless = bodyPlan(this.unit.design)?.arms.every((arm) => systems.isLost(arm)) && !this.canShift;
    if (!from.prone || this.#gyroless || (armless && systems.legsLost > 0)) return 'cost';
    const next = from.onward('get_up');
    next.prone = false;
    next.turnsFreely = true;
    if (!this.#pay(next, this.#run === 1 ? 1 : 2)) return 'cost';
    if (this.#run === 1) next.gait = 'run';
    if (rollsToStand(this.unit)) next.sureFooted *= chanceOf(this.piloting + this.standingModifier(from.hex));
    return next;
  }

  /** What is added to the roll to stand up in a hex. */
  standingModifier(hex: Hex): number {
    return this.rules.piloting.standingUp + footing(this.board, this.chassis.motion, hex);
  }

  goProne(from: Stand): Stand | Obstacle {
    if (from.prone || from.gait === 'jump' || this.unit.design.type !== 'mek') return 'cost';
    const next = from.onward('go_prone');
    next.prone = true;
    return this.#pay(next, 1) ? next : 'cost';
  }

  unload(from: Stand): Stand | Obstacle {
    const next = from.onward('unload');
    return from.gait !== 'jump' && this.#pay(next, 1) ? next : 'cost';
  }

  /** A vehicle swerves on the spot, which takes the points between its cruise and its flank speed. */
  shakeOff(): Stand | Obstacle {
    const next = this.start.onward('shake_off');
    next.gait = 'run';
    const able = this.chassis.kind === 'vehicle' && this.#run > this.#walk && this.start.mpUsed === 0;
    return able && this.#pay(next, this.#run - this.#walk) ? next : 'cost';
  }

  /** Whether the unit may leave the board in place of moving. */
  canFlee(): boolean {
    const { condition, position } = this.unit;
    const able = !this.#rooted && !position.prone && !condition.shutDown && !condition.unconscious;
    return able && this.board.isOnEdge(position.hex);
  }

  /** Any step into a neighbouring hex, on the ground. */
  walk(from: Stand, step: Step, climbs: boolean, ramming = false): Stand | Obstacle {
    const heading = step === 'forward' ? 0 : (HEADINGS[step] ?? 0);
    const backward = heading >= 2 && heading <= 4;
    const way = turned(from.facing, heading);
    const crossing = this.#crossings.from(from.hex, from.elevation, way, climbs, this.start.elevation);
    if (!crossing || (backward && crossing.rise !== 0 && !this.#backsOverLevels)) return 'terrain';
    if (from.prone || this.#gyroless) return 'cost';
    if (backward && from.mpUsed > this.#walk) return 'cost';
    const { hex, elevation } = crossing;
    if (!ramming && this.#traffic.barsEntry(hex, elevation)) return 'occupied';
    if (from.hex !== this.start.hex && this.#traffic.barsExit(from.hex, from.elevation)) return 'occupied';
    const next = from.onward(step);
    next.hex = hex;
    next.elevation = elevation;
    next.climbs = climbs;
    next.entryFacing = from.facing;
    next.turnsFreely = false;
    next.hexesMoved = (backward === from.reversing ? from.hexesMoved : 0) + 1;
    next.reversing = backward;
    next.cannotRun ||= backward || (crossing.wades && !this.fords);
    next.paved = crossing.paved;
    next.allPaved &&= crossing.paved;
    const cost = crossing.wades && this.fords ? this.#fordingCost(crossing) : crossing.cost;
    if (!this.#pay(next, cost + this.#surcharge + (heading % 3 === 0 ? 0 : 1)) && !this.#takesMinimumMove(from, next))
      return 'cost';
    this.#riskSkid(from, next);
    this.#riskGround(next);
    return next;
  }

  /** The last step of a charge or a death from above, into a hex that is occupied. */
  ram(from: Stand): Stand | Obstacle {
    return from.gait === 'jump'
      ? this.fly(from, from.facing, from.climbs)
      : this.walk(from, 'forward', from.climbs, true);
  }

  takeOff(): Stand | Obstacle {
    if (this.jumpMp === 0) return 'cost';
    const next = this.start.onward('jump');
    next.gait = 'jump';
    next.paved = false;
    next.stuck = false;
    return next;
  }

  /** One hex of a jump, which must lead ever farther from where it began. */
  fly(from: Stand, way: Facing, climbs: boolean): Stand | Obstacle {
    const { board, start } = this;
    const { level, terrain: t } = board;
    const hex = board.neighbour(from.hex, way);
    if (hex === OFF_BOARD) return 'terrain';
    const ceiling = level[start.hex] + start.elevation + this.jumpMp - level[hex];
    let elevation = topOf(board, hex);
    if (t.ice[hex] || this.chassis.motion === 'hover') elevation = Math.max(0, elevation);
    if (this.chassis.kind === 'troops' && t.building[hex]) elevation = Math.max(0, Math.min(elevation, ceiling));
    if (climbs && t.bridge[hex] && t.bridge_elev[hex] <= ceiling) elevation = Math.max(elevation, t.bridge_elev[hex]);
    const indoors = from.hex !== start.hex && t.building[from.hex] > 0 && from.elevation < t.bldg_elev[from.hex];
    if (from.mpUsed >= this.jumpMp || board.distance(start.hex, hex) <= from.hexesMoved) return 'cost';
    if (elevation > ceiling || indoors || t.impassable[hex]) return 'cost';
    const next = from.onward('forward');
    next.hex = hex;
    next.elevation = elevation;
    next.facing = way;
    next.climbs = climbs;
    next.hexesMoved++;
    next.mpUsed++;
    // Only the landing can go wrong.
    next.sureFooted = 1;
    this.#riskGround(next);
    return next;
  }

  /** Why a move may not end at a stand, if it may not. */
  whyNotStop({ hex, elevation, gait, hexesMoved, previous }: Stand): Obstacle | undefined {
    if (!previous) return undefined;
    if (this.#traffic.barsStopping(hex, elevation)) return 'occupied';
    if (gait !== 'jump') return undefined;
    const lands =
      hexesMoved > 0 &&
      !isProhibited(this.board, this.chassis, hex) &&
      canStandAt(this.board, this.chassis, hex, elevation);
    return lands ? undefined : 'terrain';
  }

  /** The chance that a move ending at `stand` brings a fall, a skid or another mishap. */
  risk(stand: Stand): number {
    const { gait, previous } = stand;
    if (!previous) return 0;
    const steady = limpsTo(this.#limps, stand) && !stand.prone ? chanceOf(this.piloting) : 1;
    // A failure damages both legs, so it counts as two mishaps.
    const held = this.#boost && this.isBoosted(stand) ? chanceOf(this.#boost.needs) ** 2 : 1;
    return 1 - stand.sureFooted * steady * held * (gait === 'run' ? stand.unskidded : 1);
  }

  /** Whether a move is faster than the unit can run without MASC or a supercharger. */
  isBoosted(stand: Stand): boolean {
    return this.#boost !== undefined && stand.gait === 'run' && stand.mpUsed > this.#run + this.#roadBonus(stand);
  }

  #fordingCost({ hex, cost }: Crossing): number {
    return this.board.terrain.water[hex] > 1 ? cost - DEEP_WATER + this.rules.deepWater : cost;
  }

  #roadBonus({ allPaved }: Stand): number {
    return allPaved && this.chassis.kind === 'vehicle' ? 1 : 0;
  }

  /** Spends movement points and sets the gait. False if the unit has too few. */
  #pay(stand: Stand, cost: number): boolean {
    stand.mpUsed += cost;
    if (this.#rooted) return false;
    const bonus = this.#roadBonus(stand);
    if (stand.mpUsed <= this.#walk + bonus) {
      if (stand.gait !== 'run') stand.gait = 'walk';
      return true;
    }
    stand.gait = 'run';
    return !stand.cannotRun && stand.mpUsed <= (this.#boost?.run ?? this.#run) + bonus;
  }

  /** A unit may always give its whole turn to one hex: straight ahead, or for infantry any. */
  #takesMinimumMove(from: Stand, next: Stand): boolean {
    const troops = this.chassis.kind === 'troops';
    if (this.#rooted || (from.mpUsed > 0 && !troops) || from.hexesMoved > 0) return false;
    // With no points to spend, the hex is free.
    if (troops && this.#walk === 0) next.mpUsed = 0;
    next.gait = troops ? 'walk' : 'run';
    return troops || next.step === 'forward';
  }

  #riskSkid(from: Stand, next: Stand): void {
    const skid = skidAfter(this.board, this.chassis, from);
    if (!skid || !this.skids) return;
    const grips = chanceOf(this.piloting + skid.modifier);
    if (skid.atAnySpeed) next.sureFooted *= grips;
    else next.unskidded *= grips;
  }

  #riskGround(next: Stand): void {
    if (!this.board.treacherous[next.hex]) return;
    const tons = this.unit.design.tons + this.#traffic.tonsAt(next.hex, next.elevation);
    const fords = this.fords && next.gait !== 'jump';
    next.sureFooted *= safetyOf(this.board, this.chassis, next, this.piloting, tons, fords);
    if (fords && entersWater(this.board, this.chassis, next))
      next.unskidded *= chanceOf(this.piloting + wadingModifier(this.board.terrain.water[next.hex]));
  }

  /** Jets under water do not fire. */
  #jets(): number {
    const { design, condition, position } = this.unit;
    const depth = position.elevation < 0 ? this.board.terrain.water[position.hex] : 0;
    if (condition.jump === 0 || hasJumpBoosters(design)) return 0;
    // A ProtoMek jumps neither out of water nor without its legs.
    if (design.type === 'protomek' && (depth > 0 || condition.walk === 0)) return 0;
    if (depth === 0) return condition.jump;
    const inLegs = sum(bodyPlan(design)?.legs ?? [], (leg) => systemsOf(this.unit).working('jump_jet', leg));
    return depth > 1 ? 0 : Math.max(0, Math.min(condition.jump, systemsOf(this.unit).working('jump_jet') - inLegs));
  }
}
