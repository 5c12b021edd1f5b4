import type { Board } from '../game/board.ts';
import { type Facing, type Hex, OFF_BOARD, turned } from '../game/hex.ts';
import { memo } from '../game/memo.ts';
import { type Chassis, groundElevation, isInsideBuilding, isMechanized, isProhibited, terrainCost } from './terrain.ts';

/** One step on the ground from a hex into its neighbour. */
export interface Crossing {
  hex: Hex;
  elevation: number;
  cost: number;
  /** Levels gained, which a unit moving backward may not gain or lose. */
  rise: number;
  paved: boolean;
  /** No unit may run in a turn in which it wades. */
  wades: boolean;
}

const WALL = 5;
const [HANGAR, FORTRESS, GUN_EMPLACEMENT] = [1, 2, 3];
/** By MegaMek's basement type. */
const BASEMENT_DEPTH = [0, 0, 2, 1, 1, 1, 1, 2];

/** Only here does it matter whether a unit climbs. */
export function hasLayers({ layered }: Board, hex: Hex): boolean {
  return layered[hex] === 1;
}

/** The highest surface of a hex, bridges apart: its roof, or else its bottom. */
export function topOf({ terrain }: Board, hex: Hex): number {
  return terrain.building[hex] ? terrain.bldg_elev[hex] : 0 - terrain.water[hex];
}

export function canStandAt(board: Board, chassis: Chassis, hex: Hex, elevation: number): boolean {
  const { water, ice, bridge, bridge_elev, building, bldg_elev } = board.terrain;
  if (elevation === 0 && (ice[hex] || chassis.motion === 'hover' || chassis.motion === 'naval')) return true;
  if (water[hex] > 0 && elevation < 0 && chassis.kind !== 'mek') return false;
  if (elevation === -water[hex] || (bridge[hex] && elevation === bridge_elev[hex])) return true;
  return (
    building[hex] > 0 && chassis.kind !== 'vehicle' && elevation >= -depthOf(board, hex) && elevation <= bldg_elev[hex]
  );
}

/** The crossings of one board for one chassis. Those at ground level are worked out once. */
export class Crossings {
  readonly #board: Board;
  readonly #chassis: Chassis;
  readonly #plain: (Crossing | null | undefined)[];

  constructor(board: Board, chassis: Chassis) {
    this.#board = board;
    this.#chassis = chassis;
    this.#plain = new Array(board.size * 6).fill(undefined);
  }

  /** Null if the step is impossible. `firstElevation` is the unit's at the start of its move. */
  from(hex: Hex, elevation: number, way: Facing, climbs: boolean, firstElevation: number): Crossing | null {
    const index = hex * 6 + way;
    const known = this.#plain[index];
    if (known !== undefined) return known;
    const board = this.#board;
    const to = board.neighbour(hex, way);
    const crossing = to === OFF_BOARD ? null : this.#cross(hex, elevation, way, climbs, firstElevation);
    const layered = hasLayers(board, hex) || (to !== OFF_BOARD && hasLayers(board, to));
    if (!layered && elevation === groundElevation(board, this.#chassis, hex)) this.#plain[index] = crossing;
    return crossing;
  }

  #cross(from: Hex, fromElevation: number, way: Facing, climbs: boolean, firstElevation: number): Crossing | null {
    const [board, chassis] = [this.#board, this.#chassis];
    const { terrain: t } = board;
    const hex = board.neighbour(from, way);
    const elevation = this.#elevationIn(from, fromElevation, hex, climbs, firstElevation);
    const rise = board.level[hex] + elevation - board.level[from] - fromElevation;
    const paved = this.#followsRoad(from, fromElevation, way, climbs);
    const inside = isInsideBuilding(board, hex, elevation);
    const onCliff =
      (rise > 0 && chassis.kind !== 'mek' && board.exits('cliff_top', hex, turned(way, 3))) ||
      (rise < 0 && chassis.kind === 'troops' && board.exits('cliff_top', from, way));
    const offTheRamp =
      climbs &&
      t.bridge[hex] > 0 &&
      !board.exits('bridge', hex, turned(way, 3)) &&
      elevation + chassis.height >= t.bridge_elev[hex];
    if (
      t.impassable[hex] ||
      t.building[hex] === WALL ||
      offTheRamp ||
      Math.abs(rise) > this.#steepest() ||
      !canStandAt(board, chassis, hex, elevation) ||
      (inside && isSealedTo(board, chassis, hex)) ||
      (!paved && (onCliff || isProhibited(board, chassis, hex) || isProhibited(board, chassis, from)))
    ) {
      return null;
    }
    let cost = 1 + (paved ? 0 : terrainCost(board, chassis, hex, elevation));
    cost += Math.abs(rise) * (chassis.kind === 'mek' ? 1 : 2);
    // MegaMek compares the altitude, not the elevation, with the height of the building.
    if (t.building[hex] && board.level[hex] + elevation < t.bldg_elev[hex]) cost += this.#wallCost(from, hex);
    if (t.woods[hex] && !paved && chassis.kind === 'troops' && !isMechanized(chassis)) cost = Math.max(1, cost - 1);
    const afloat = chassis.motion === 'hover' || chassis.motion === 'naval' || (t.ice[hex] > 0 && elevation >= 0);
    const onBridge = t.bridge[hex] > 0 && elevation === t.bridge_elev[hex];
    return { hex, elevation, cost, rise, paved, wades: t.water[hex] > 0 && !paved && !afloat && !onBridge };
  }

  #steepest(): number {
    // A ProtoMek goes on legs, but is too short to climb as a Mek does.
    return this.#chassis.kind === 'mek' && this.#chassis.height > 0 ? 2 : 1;
  }

  #wallCost(from: Hex, to: Hex): number {
    const { terrain: t, buildingId } = this.#board;
    const withinHangar = t.bldg_class[to] === HANGAR && buildingId[from] === buildingId[to];
    if (withinHangar && t.bldg_elev[to] > this.#chassis.height) return 0;
    if (this.#chassis.kind === 'troops') return isMechanized(this.#chassis) ? 1 : 0;
    return t.building[to] + (t.bldg_class[to] === HANGAR ? -1 : t.bldg_class[to] === FORTRESS ? 1 : 0);
  }

  #followsRoad(from: Hex, elevation: number, way: Facing, climbs: boolean): boolean {
    const board = this.#board;
    const { pavement, bridge_elev } = board.terrain;
    const [to, back] = [board.neighbour(from, way), turned(way, 3)];
    const leaves =
      pavement[from] > 0 ||
      board.exits('road', from, way) ||
      (board.exits('bridge', from, way) && elevation === bridge_elev[from]);
    return leaves && (pavement[to] > 0 || board.exits('road', to, back) || (climbs && board.exits('bridge', to, back)));
  }

  #elevationIn(from: Hex, start: number, to: Hex, climbs: boolean, firstElevation: number): number {
    const [board, chassis] = [this.#board, this.#chassis];
    const { level, terrain: t } = board;
    let elevation = start;
    if (chassis.motion !== 'hover' && chassis.motion !== 'naval') {
      if (!t.ice[from] || start < 0) elevation += t.water[from];
      const staysOnIce = start >= 0 || (climbs && t.water[from] <= 2) || (t.water[from] === 1 && t.water[to] === 1);
      if (!t.ice[to] || !staysOnIce) elevation -= t.water[to];
    }
    if (t.building[from] || t.building[to]) {
      const [roofFrom, roofTo] = [topOf(board, from), topOf(board, to)];
      const taller = roofTo + level[to] > roofFrom + level[from];
      if (elevation > roofTo || (climbs && chassis.kind === 'mek' && start === roofFrom)) {
        elevation = roofTo;
      } else if (taller || firstElevation === -depthOf(board, from)) {
        const [basementFrom, basementTo] = [basementDepth(board, from), basementDepth(board, to)];
        // Adding the hex's level is MegaMek's slip: it leaves most such climbs off level 0 illegal.
        if (climbs) elevation = roofTo + level[to];
        // A floor that has fallen in leaves nothing to walk on at level 0.
        else if (taller && start === 0 && basementTo > 0 && t.bldg_base_collapsed[to] > 0) elevation -= basementTo;
        else if (!taller && basementFrom > 0 && start === -basementFrom) elevation = 0 - basementTo;
        else elevation += level[from] - level[to];
      }
    }
    if ((t.bridge[from] || t.bridge[to]) && chassis.motion !== 'naval') {
      const deck = t.bridge_elev[to];
      const reachable = Math.abs(level[to] + deck - level[from] - start) <= this.#steepest();
      if (reachable && (climbs || !canStandAt(board, chassis, to, elevation))) elevation = deck;
    }
    return elevation;
  }
}

function basementDepth({ terrain }: Board, hex: Hex): number {
  return BASEMENT_DEPTH[terrain.bldg_basement_type[hex]] ?? 0;
}

function depthOf(board: Board, hex: Hex): number {
  return board.terrain.water[hex] + basementDepth(board, hex);
}

const byChassis = memo((_: Board) => new Map<string, Crossings>());

export function crossingsOf(board: Board, chassis: Chassis): Crossings {
  const known = byChassis(board);
  const key = `${chassis.kind} ${chassis.motion} ${chassis.height}`;
  const crossings = known.get(key) ?? new Crossings(board, chassis);
  known.set(key, crossings);
  return crossings;
}

/** Only troops can move in an armored building or a gun emplacement. */
export function isSealedTo({ terrain: t }: Board, { kind }: Chassis, hex: Hex): boolean {
  return kind !== 'troops' && (t.bldg_armor[hex] > 0 || t.bldg_class[hex] === GUN_EMPLACEMENT);
}
