import type { Game } from '../game/game.ts';
import { type Facing, type Hex, OFF_BOARD, turned } from '../game/hex.ts';
import type { Blow, Move, Objection, Order, Shot } from '../game/orders.ts';
import type { EdgeBan } from '../rules/pathfinder.ts';
import { HEADINGS } from '../rules/stand.ts';

/** Where a step of a move is taken, and where it leads. `way` is absent for a step in place. */
interface Leg {
  from: Hex;
  to: Hex;
  way?: Facing;
  facing: Facing;
}

const SPLIT_FIRE = 'split fire';
const SPOTTING = 'spotting';

/**
 * What the referee has refused, and so must not be proposed again. Each ban is a key, made of the
 * facts that it rests on. It holds whenever those facts recur, and lapses when they change.
 */
export class Bans {
  readonly #keys = new Map<number, Set<string>>();
  /** Those from which a step has been refused for its terrain. It spares every other hex the making of a key. */
  readonly #suspectHexes = new Set<Hex>();
  #unloadRefusedIn?: number;

  record(game: Game, order: Order, { reason, element = -1 }: Objection): void {
    if (order.type === 'unload') this.#unloadRefusedIn = game.round;
    if (order.unit === undefined || !game.units.has(order.unit)) return;
    const keys = this.#keys.get(order.unit) ?? new Set();
    this.#keys.set(order.unit, keys.add(wholeKey(game, order.unit, order)));
    if (order.type === 'deploy') {
      keys.add(deployKey(order.hex));
    } else if (order.type === 'fire' && order.spots !== undefined) {
      // There is no menu of what can be spotted, and this game's sight lines are evidently not ours.
      keys.add(SPOTTING);
    } else if (order.type === 'fire') {
      const shot = order.shots[element];
      // It was on the menu, so what fails is likely its being at a second target.
      if (shot && shot.target !== order.shots[0].target) keys.add(SPLIT_FIRE);
      keys.add(
        shot ? attackKey(game, order.unit, shot) : twistKey(game, order.unit, order.torsoFacing, order.flipArms),
      );
    } else if (order.type === 'strike' && order.blows[element]) {
      keys.add(attackKey(game, order.unit, order.blows[element]));
    } else if (order.type === 'move' && order.entry && reason === 'deployment') {
      keys.add(deployKey(order.entry.hex));
    } else if (order.type === 'move' && order.steps[element]) {
      const leg = legsOf(game, order)[element];
      const last = element === order.steps.length - 1;
      if (reason === 'occupied') keys.add(occupiedKey(game, leg.to, last));
      else if (reason !== 'terrain') keys.add(prefixKey(game, order, element));
      else {
        keys.add(terrainKey(game, leg));
        this.#suspectHexes.add(leg.from);
      }
    }
  }

  /** Most units are never refused, and need no checking. */
  touch(unit: number): boolean {
    return this.#keys.has(unit);
  }

  forbids(game: Game, order: Order): boolean {
    if (order.type === 'unload') return this.#unloadRefusedIn === game.round;
    const keys = order.unit === undefined ? undefined : this.#keys.get(order.unit);
    if (!keys || order.type === 'pass') return false;
    if (order.type === 'move' && order.entry && keys.has(deployKey(order.entry.hex))) return true;
    return [wholeKey(game, order.unit, order), ...elementKeys(game, order)].some((key) => keys.has(key));
  }

  /** Absent if none is. */
  edgesClosedTo(game: Game, unit: number): EdgeBan | undefined {
    return this.touch(unit) ? (from, way) => this.forbidsEdge(game, unit, from, way) : undefined;
  }

  forbidsEdge(game: Game, unit: number, from: Hex, way: Facing): boolean {
    if (!this.#suspectHexes.has(from)) return false;
    return this.#keys.get(unit)?.has(terrainKey(game, { from, to: game.board.neighbour(from, way), way })) ?? false;
  }

  forbidsSplitting(unit: number): boolean {
    return this.#keys.get(unit)?.has(SPLIT_FIRE) ?? false;
  }

  forbidsAttack(game: Game, unit: number, attack: Shot | Blow): boolean {
    return this.#keys.get(unit)?.has(attackKey(game, unit, attack)) ?? false;
  }
}

function elementKeys(game: Game, order: Exclude<Order, { type: 'pass' | 'unload' }>): string[] {
  switch (order.type) {
    case 'reveal':
      return [];
    case 'deploy':
      return [deployKey(order.hex)];
    case 'fire':
      return [
        twistKey(game, order.unit, order.torsoFacing, order.flipArms),
        ...(order.shots.some(({ target }) => target !== order.shots[0].target) ? [SPLIT_FIRE] : []),
        ...(order.spots === undefined ? [] : [SPOTTING]),
        ...order.shots.map((shot) => attackKey(game, order.unit, shot)),
      ];
    case 'strike':
      return order.blows.map((blow) => attackKey(game, order.unit, blow));
    default:
      return legsOf(game, order).flatMap((leg, index, legs) => [
        terrainKey(game, leg),
        prefixKey(game, order, index),
        ...(leg.way === undefined ? [] : [occupiedKey(game, leg.to, false)]),
        ...(index === legs.length - 1 ? [occupiedKey(game, leg.to, true)] : []),
      ]);
  }
}

export function legsOf({ board, units }: Game, move: Move, start = units.get(move.unit)?.position): Leg[] {
  let { hex, facing } = move.entry ?? start ?? { hex: OFF_BOARD, facing: 0 };
  return move.steps.map((step) => {
    const from = hex;
    const heading = HEADINGS[step];
    if (step === 'left' || step === 'right') facing = turned(facing, step === 'left' ? -1 : 1);
    if (heading === undefined || hex === OFF_BOARD) return { from, to: from, facing };
    const way = turned(facing, heading);
    hex = board.neighbour(from, way);
    return { from, to: hex, way, facing };
  });
}

/** Where a unit stands and what it can spend. */
function situation(game: Game, id: number): string {
  const { position, condition } = game.unit(id);
  return JSON.stringify([
    position?.hex,
    position?.elevation,
    position?.facing,
    position?.prone,
    position?.mpUsed,
    condition.walk,
    condition.run,
    condition.jump,
  ]);
}

function wholeKey(game: Game, unit: number, order: Order): string {
  // An empty order is the way out of any turn, so a refusal of one holds for this round alone.
  const empty = order.type === 'move' && order.steps.length === 0;
  return `order ${JSON.stringify(order)} from ${situation(game, unit)} ${empty || order.type !== 'move' ? game.round : ''}`;
}

function terrainKey({ board }: Game, { from, to, way }: Omit<Leg, 'facing'>): string {
  return `terrain ${from} ${way} ${JSON.stringify([board.map.hexes[from], board.map.hexes[to]])}`;
}

function prefixKey(game: Game, move: Move, element: number): string {
  return `cost ${move.steps.slice(0, element + 1)} from ${move.entry ? JSON.stringify(move.entry) : ''}${situation(game, move.unit)}`;
}

/** If we can see no one there, whoever it is may be gone by next round. */
function occupiedKey(game: Game, hex: Hex, stopping: boolean): string {
  const occupants = game.onBoard().filter(({ position }) => position.hex === hex);
  return `occupied ${hex} ${stopping} by ${occupants.length > 0 ? occupants.map(({ id }) => id) : `someone in round ${game.round}`}`;
}

function deployKey(hex: Hex): string {
  return `deploy ${hex}`;
}

function attackKey(game: Game, unit: number, attack: Shot | Blow): string {
  const means = 'weapon' in attack ? [attack.weapon, attack.load] : [attack.kind, attack.mount];
  return `attack ${means} on ${attack.target} in ${game.units.get(attack.target)?.position?.hex} from ${situation(game, unit)}`;
}

function twistKey(game: Game, unit: number, torso: Facing, flipped: boolean): string {
  const position = game.unit(unit).position;
  const twist = turned(torso, -(position?.facing ?? 0));
  // Facing straight ahead can never be given up for good.
  return `twist ${twist} ${flipped} ${position?.prone} ${twist === 0 && !flipped ? game.round : ''}`;
}
