import { upTo } from '../game/collections.ts';
import type { Declaration, Result } from '../game/messages.ts';
import type { Objection, Order } from '../game/orders.ts';
import type { Random } from '../game/random.ts';
import type { Phase, Request } from '../game/request.ts';
import { isPlaced } from '../game/unit.ts';
import { blowOptions } from '../rules/blows.ts';
import { isInZone } from '../rules/deployment.ts';
import { shotOptions, shotsAtBuilding } from '../rules/shots.ts';
import { entryZone, walksOn } from '../rules/walk-on.ts';
import { reassess } from './damage.ts';
import { beginRound, endRound } from './end-phase.ts';
import { settleBalance } from './falls.ts';
import { type Aimed, checkFire, declare, resolveFire } from './fire.ts';
import { rollInitiative, turnOrder } from './initiative.ts';
import { checkStrike, resolveMelee, type Swung } from './melee.ts';
import { checkMove, deploy, flee, travel } from './movement.ts';
import { resolveRam } from './rams.ts';
import { settleBuildings } from './structures.ts';
import type { Combatant, Deployed, World } from './world.ts';

type Menu = Partial<Pick<Request, 'zones' | 'shots' | 'blows'>>;

/** A turn that waits for an order. */
export interface OpenTurn {
  player: number;
  request: Omit<Request, 'id'>;
  /** Carries out a legal order. An illegal one changes nothing, and the turn stays open. */
  obey(order: Order | undefined): Objection | undefined;
}

type Play<T = void> = Generator<OpenTurn, T>;

/** Looks on, to tell skill from luck. It changes nothing in the game. */
export interface Auditor {
  /** `initiative` has the teams from the loser to the winner. */
  roundBegins(world: World, initiative: readonly number[]): void;
  /** A phase's attacks have been rolled. `rehearse` rolls them again, in a copy of the world as it was. */
  resolved(world: World, rehearse: (dice: Random) => World): void;
}

/** Each request repeats its units' menus, which would otherwise grow as the cube of a force. */
const MOST_SHOOTERS = 12;

const WRONG_PHASE: Objection = { reason: 'malformed', text: 'That order does not belong to this phase' };

/** The sequence of play. It yields each turn, and goes on once that turn has been obeyed. */
export class Rounds {
  phase: Phase = 'other';
  /** Fire declared since the seats were last told. */
  readonly declarations: Declaration[] = [];
  readonly #world: World;
  readonly #auditor?: Auditor;
  #initiative: number[] = [];

  constructor(world: World, auditor?: Auditor) {
    this.#auditor = auditor;
    this.#world = world;
  }

  *play(roundLimit: number): Play<Result> {
    const world = this.#world;
    const teams = (): number[] => [...new Set(world.standing().map(({ team }) => team))];
    for (; ; world.round++) {
      this.#initiative = rollInitiative(world.dice, teams());
      yield* this.#deployment();
      if (world.round === 0) continue;
      this.#auditor?.roundBegins(world, this.#initiative);
      yield* this.#movement();
      yield* this.#firing();
      yield* this.#physical();
      this.phase = 'other';
      for (const unit of world.deployed()) endRound(world, unit);
      closePhase(world);
      const left = teams();
      if (left.length < 2 || world.round >= roundLimit)
        return { winningTeam: left.length === 1 ? left[0] : undefined, rounds: world.round };
      for (const unit of world.deployed()) beginRound(world, unit);
    }
  }

  #arriving(): Combatant[] {
    return this.#world.standing().filter((unit) => !unit.position && unit.arrives <= this.#world.round);
  }

  *#deployment(): Play {
    const world = this.#world;
    const arriving = this.#arriving().filter(({ edge }) => !walksOn(world.rules, edge));
    const zone = (unit: Combatant): Menu => ({
      zones: [{ unit: unit.id, hexes: upTo(world.board.size).filter((hex) => isInZone(world.board, unit.edge, hex)) }],
    });
    yield* this.#turns('deployment', new Map(arriving.map((unit) => [unit, zone(unit)])), (unit, order) => {
      if (order.type !== 'pass') return order.type === 'deploy' ? deploy(world, unit, order) : WRONG_PHASE;
      unit.destroyed = true;
      return undefined;
    });
  }

  *#movement(): Play {
    const world = this.#world;
    const menus = new Map<Combatant, Menu>();
    for (const unit of world.deployed())
      if (world.rules.immobileTakeTurns || !unit.condition.immobile) menus.set(unit, {});
    for (const unit of this.#arriving())
      menus.set(unit, { zones: [{ unit: unit.id, hexes: entryZone(world.board, unit.edge) }] });
    yield* this.#turns('movement', menus, (mover, order) => {
      if (order.type !== 'move') return order.type === 'pass' ? undefined : WRONG_PHASE;
      if (order.steps.join() === 'flee' && isPlaced(mover)) return flee(world, mover);
      const journey = checkMove(world, mover, order);
      if ('reason' in journey) return journey;
      const unit = Object.assign(mover, { position: journey.mover.unit.position });
      // One that falls and goes on has no second entry.
      menus.set(unit, {});
      const goesOn = travel(world, unit, journey);
      settleBalance(world, unit);
      reassess(world, unit);
      return goesOn && !unit.destroyed ? 'again' : undefined;
    });
    closePhase(world);
  }

  *#firing(): Play {
    const world = this.#world;
    const menus = new Map(
      world
        .deployed()
        .filter(({ ram }) => !ram)
        .map((unit) => [unit, { shots: world.enemiesOf(unit).flatMap((enemy) => shotOptions(world, unit, enemy)) }]),
    );
    const declared: Aimed[] = [];
    yield* this.#turns('firing', menus, (unit, order) => {
      if (order.type !== 'fire') return order.type === 'pass' ? undefined : WRONG_PHASE;
      const menu =
        order.building === undefined ? (menus.get(unit)?.shots ?? []) : shotsAtBuilding(world, unit, order.building);
      const shots = checkFire(world, unit, order, menu);
      if (!Array.isArray(shots)) return shots;
      declare(unit, order, shots);
      declared.push(...shots);
      if (shots.length > 0 && order.building === undefined)
        this.declarations.push({ unit: unit.id, shots: order.shots });
      return undefined;
    });
    this.#resolve(declared.length > 0, (scene) => resolveFire(scene, castIn(scene, declared)));
  }

  *#physical(): Play {
    const world = this.#world;
    const blowsOf = (unit: Deployed): Request['blows'] =>
      unit.ram ? [] : world.enemiesOf(unit).flatMap((enemy) => blowOptions(world, unit, enemy, unit));
    const menus = new Map(
      world
        .deployed()
        .map((unit) => [unit, { blows: blowsOf(unit) }] as const)
        .filter(([, { blows }]) => blows.length > 0),
    );
    const declared: Swung[] = [];
    yield* this.#turns('physical', menus, (unit, order) => {
      if (order.type !== 'strike') return order.type === 'pass' ? undefined : WRONG_PHASE;
      const blows = checkStrike(world, unit, order, menus.get(unit)?.blows ?? []);
      if (!Array.isArray(blows)) return blows;
      declared.push(...blows);
      return undefined;
    });
    this.#resolve(declared.length > 0 || world.units.some(({ ram }) => ram), (scene) => {
      resolveMelee(scene, castIn(scene, declared));
      for (const unit of scene.deployed()) if (unit.ram) resolveRam(scene, unit, unit.ram);
    });
  }

  #resolve(eventful: boolean, roll: (world: World) => void): void {
    const play = (world: World): World => {
      roll(world);
      closePhase(world);
      return world;
    };
    const before = eventful && this.#auditor ? this.#world.copy(this.#world.dice) : undefined;
    play(this.#world);
    if (before) this.#auditor?.resolved(this.#world, (dice) => play(before.copy(dice)));
  }

  /** Gives each unit that has a menu its turn. `act` may ask for the same unit to act again. */
  *#turns<U extends Combatant>(
    phase: Phase,
    menus: Map<U, Menu>,
    act: (unit: U, order: Order) => Objection | 'again' | undefined,
  ): Play {
    this.phase = phase;
    for (const unit of this.#world.units) unit.done = !menus.has(unit as U);
    const units = [...menus.keys()];
    for (const player of turnOrder(this.#initiative, units, this.#world.rules)) {
      let ready = units
        .filter((unit) => unit.owner === player && !unit.done && !unit.destroyed)
        .slice(0, phase === 'firing' ? MOST_SHOOTERS : undefined);
      const obey = (order: Order | undefined): Objection | undefined => {
        const unit = ready.find(({ id }) => id === order?.unit);
        if (!order || !unit)
          return { reason: 'malformed', text: order ? 'That unit may not act now' : 'The answer holds no order' };
        const verdict = act(unit, order);
        if (typeof verdict === 'object') return verdict;
        unit.done = verdict !== 'again';
        ready = unit.done ? [] : [unit];
        return undefined;
      };
      while (ready.length > 0) {
        const offered = ready.map((unit) => menus.get(unit) ?? {});
        const request = {
          phase,
          units: ready.map(({ id }) => id),
          zones: offered.flatMap(({ zones = [] }) => zones),
          shots: offered.flatMap(({ shots = [] }) => shots),
          blows: offered.flatMap(({ blows = [] }) => blows),
        };
        yield { player, request, obey };
      }
    }
  }
}

function castIn<T extends { unit: Deployed; target: Deployed }>(world: World, attacks: readonly T[]): T[] {
  return attacks.map((attack) => ({ ...attack, unit: world.own(attack.unit), target: world.own(attack.target) }));
}

function closePhase(world: World): void {
  settleBuildings(world);
  for (const unit of world.deployed()) {
    settleBalance(world, unit);
    reassess(world, unit);
  }
}
