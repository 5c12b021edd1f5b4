import { FACINGS, type Facing, Grid, type Hex, OFF_BOARD } from './hex.ts';
import { memo } from './memo.ts';

/** Kinds and levels are those of MegaMek's .board files. */
export interface Terrain {
  kind: string;
  level: number;
  /** Bit n: the terrain continues in direction n. */
  exits: number;
}

export interface Ground {
  level: number;
  terrain: Terrain[];
}

export interface BoardMap {
  width: number;
  height: number;
  hexes: Ground[];
}

export interface GroundChange {
  hex: Hex;
  ground: Ground;
}

/** The terrain that bears on play. The rest is decoration. */
// biome-ignore format: a table
export const TERRAIN_KINDS = [
  'woods', 'jungle', 'foliage_elev', 'water', 'rapids', 'rough', 'rubble', 'sand', 'tundra', 'magma',
  'swamp', 'mud', 'ice', 'snow', 'geyser', 'planted_fields', 'heavy_industrial', 'pavement', 'road',
  'fire', 'smoke', 'screen', 'impassable', 'fortified', 'cliff_top',
  'building', 'bldg_cf', 'bldg_elev', 'bldg_class', 'bldg_armor', 'bldg_basement_type', 'bldg_base_collapsed',
  'bridge', 'bridge_cf', 'bridge_elev', 'fuel_tank', 'fuel_tank_elev', 'minefield',
] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

/** Kinds whose level may be zero, and which count all the same. */
const MARKERS = new Set<string>([
  'pavement',
  'road',
  'bridge',
  'ice',
  'rough',
  'rubble',
  'impassable',
  'planted_fields',
]);
const LAYERED: TerrainKind[] = ['building', 'bridge', 'ice'];
const EXIT_KINDS = ['road', 'bridge', 'building', 'cliff_top'] as const;
type ExitKind = (typeof EXIT_KINDS)[number];
const KNOWN = new Set<string>(TERRAIN_KINDS);

/** As `bldg_basement_type`. */
export const NO_BASEMENT = 1;

/** A board as flat tables. It never changes, so whatever is worked out from it can be kept. */
export class Board extends Grid {
  readonly map: BoardMap;
  readonly level: Int16Array;
  /** Each kind's level by hex, and 0 where there is none. */
  readonly terrain: Record<TerrainKind, Int16Array>;
  /** Hexes of one building share a number above 0. */
  readonly buildingId: Int16Array;
  /** 1 where there is more than one surface: a building, a bridge or ice. */
  readonly layered: Uint8Array;
  /** 1 where entering can call for a roll. Most hexes cannot. */
  readonly treacherous: Uint8Array;
  readonly #exits: Record<ExitKind, Int16Array>;

  constructor(map: BoardMap) {
    super(map.width, map.height);
    this.map = map;
    this.level = Int16Array.from(map.hexes, (ground) => ground.level);
    this.terrain = this.#tables(TERRAIN_KINDS);
    this.#exits = this.#tables(EXIT_KINDS);
    map.hexes.forEach((ground, hex) => {
      for (const { kind, level, exits } of ground.terrain) {
        if (!KNOWN.has(kind)) continue;
        this.terrain[kind as TerrainKind][hex] = MARKERS.has(kind) ? Math.max(1, level) : level;
        if (kind in this.#exits) this.#exits[kind as ExitKind][hex] = exits;
      }
    });
    this.buildingId = this.#numberBuildings();
    const marks = (kinds: TerrainKind[]): Uint8Array =>
      new Uint8Array(this.size).map((_, hex) => Number(kinds.some((kind) => this.terrain[kind][hex] > 0)));
    this.layered = marks(LAYERED);
    this.treacherous = marks([
      ...LAYERED,
      'water',
      'rubble',
      'swamp',
      'mud',
      'snow',
      'tundra',
      'magma',
      'fire',
      'minefield',
    ]);
  }

  exits(kind: ExitKind, hex: Hex, way: Facing): boolean {
    return (this.#exits[kind][hex] & (1 << way)) !== 0;
  }

  /** This board if nothing that bears on play has changed, so that what we know of it survives. */
  changed(changes: readonly GroundChange[]): Board {
    const real = changes.filter(({ hex, ground }) => essence(ground) !== essence(this.map.hexes[hex]));
    if (real.length === 0) return this;
    const hexes = [...this.map.hexes];
    for (const { hex, ground } of real) hexes[hex] = ground;
    return new Board({ ...this.map, hexes });
  }

  #tables<K extends string>(kinds: readonly K[]): Record<K, Int16Array> {
    const tables = kinds.map((kind) => [kind, new Int16Array(this.size)]);
    return Object.fromEntries(tables) as Record<K, Int16Array>;
  }

  #numberBuildings(): Int16Array {
    const ids = new Int16Array(this.size);
    let count = 0;
    for (let first = 0; first < this.size; first++) {
      if (!this.terrain.building[first] || ids[first]) continue;
      ids[first] = ++count;
      const rooms = [first];
      for (const hex of rooms) {
        for (const way of FACINGS) {
          const next = this.neighbour(hex, way);
          if (next === OFF_BOARD || ids[next] || !this.terrain.building[next]) continue;
          if (!this.exits('building', hex, way)) continue;
          ids[next] = count;
          rooms.push(next);
        }
      }
    }
    return ids;
  }
}

/** Seats in one process share a map's board, and so its sight lines. */
export const boardOf = memo((map: BoardMap) => new Board(map));

function essence(ground: Ground): string {
  return JSON.stringify([ground.level, ground.terrain.filter(({ kind }) => KNOWN.has(kind))]);
}
