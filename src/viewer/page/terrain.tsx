import type { VNode } from 'preact';
import type { Board, TerrainKind } from '../../game/board.ts';
import { clamp } from '../../game/collections.ts';
import { FACINGS, type Hex, OFF_BOARD } from '../../game/hex.ts';
import { hexPath, linePath, type Point, toward } from '../hexes.ts';
import { centreOf, RADIUS, spaced } from './look.ts';

const APOTHEM = (RADIUS * Math.sqrt(3)) / 2;
/** Past this many hexes, text for each would slow the page. The line under the board still names any hex. */
const MOST_NUMBERED = 2500;
/** The first that a hex has gives its colour. */
const SURFACES: [TerrainKind, string][] = [
  ['impassable', '#23262b'],
  ['magma', '#8f3b22'],
  ['ice', '#9dbfcc'],
  ['snow', '#b9c2c7'],
  ['pavement', '#686c72'],
  ['swamp', '#48604f'],
  ['mud', '#635240'],
  ['sand', '#a4935f'],
  ['tundra', '#717a6c'],
  ['planted_fields', '#7d8443'],
];
/** Back to front. */
const LAYERS = [
  'grid',
  'slope',
  'road',
  'bridge',
  'rocks',
  'light-woods',
  'heavy-woods',
  'wall',
  'building',
  'fire',
  'smoke',
  'mines',
] as const;
type Layer = (typeof LAYERS)[number];

function fillOf({ terrain, level }: Board, hex: Hex, lowest: number, highest: number): string {
  const depth = terrain.water[hex];
  if (depth > 0 && !terrain.ice[hex]) return `hsl(205 42% ${42 - 6 * Math.min(depth, 3)}%)`;
  const height = clamp((level[hex] - lowest) / Math.max(4, highest - lowest), 0, 1);
  const surface = SURFACES.find(([kind]) => terrain[kind][hex] > 0);
  return (
    surface?.[1] ??
    `hsl(${Math.round(84 - 50 * height)} ${Math.round(16 + 12 * height)}% ${Math.round(34 + 27 * height)}%)`
  );
}

function disc([x, y]: Point, radius: number): string {
  return `M${(x - radius).toFixed(1)} ${y.toFixed(1)}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

function* marksOf(board: Board, hex: Hex): Generator<[Layer, string]> {
  const { terrain, level } = board;
  const centre = centreOf(board, hex);
  // Each hex turns its clump a little, so that a wood is no wallpaper.
  const around = (count: number, distance: number): Point[] =>
    FACINGS.slice(0, count).map((index) => toward(centre, ((hex * 7) % 6) + 0.4 + (6 * index) / count, distance));
  yield ['grid', hexPath(centre, RADIUS)];
  for (const way of FACINGS) {
    const next = board.neighbour(hex, way);
    const spoke = linePath([centre, toward(centre, way, APOTHEM)]);
    if (next !== OFF_BOARD && level[next] < level[hex])
      yield ['slope', linePath([toward(centre, way - 0.5, RADIUS), toward(centre, way + 0.5, RADIUS)])];
    if (board.exits('road', hex, way)) yield ['road', spoke];
    if (board.exits('bridge', hex, way)) yield ['bridge', spoke];
    if (board.exits('building', hex, way)) yield ['wall', spoke];
  }
  const trees = Math.max(terrain.woods[hex], terrain.jungle[hex]);
  if (trees === 1) for (const point of around(3, 11)) yield ['light-woods', disc(point, 7)];
  if (trees > 1) for (const point of [...around(5, 14), centre]) yield ['heavy-woods', disc(point, 8)];
  if (terrain.rough[hex] || terrain.rubble[hex]) for (const point of around(5, 13)) yield ['rocks', hexPath(point, 3)];
  if (terrain.building[hex] || terrain.fuel_tank[hex] || terrain.heavy_industrial[hex])
    yield ['building', hexPath(centre, 21)];
  if (terrain.fire[hex]) for (const point of around(3, 8)) yield ['fire', disc(point, 6)];
  if (terrain.smoke[hex]) yield ['smoke', disc(centre, 22)];
  if (terrain.minefield[hex]) for (const point of around(4, 16)) yield ['mines', disc(point, 2)];
}

function heightText({ level, terrain }: Board, hex: Hex): string {
  const figures = { L: level[hex], D: terrain.water[hex], H: terrain.bldg_elev[hex] };
  return Object.entries(figures)
    .flatMap(([letter, value]) => (value === 0 ? [] : [letter + value]))
    .join(' ');
}

export function groundText(board: Board, hex: Hex): string {
  const { level, terrain } = board.map.hexes[hex];
  const kinds = terrain.filter(({ kind }) => kind in board.terrain).map((one) => `${spaced(one.kind)} ${one.level}`);
  return [board.name(hex), `level ${level}`, ...kinds].join(' · ');
}

/** The whole map as a few long paths, one for each colour and kind of mark. */
export function Terrain({ board }: { board: Board }): VNode {
  const [lowest, highest] = [Math.min(...board.level), Math.max(...board.level)];
  const fills = new Map<string, string>();
  const layers = new Map<Layer, string>();
  const labels: VNode[] = [];
  for (let hex = 0; hex < board.size; hex++) {
    const [x, y] = centreOf(board, hex);
    const fill = fillOf(board, hex, lowest, highest);
    fills.set(fill, (fills.get(fill) ?? '') + hexPath([x, y], RADIUS));
    for (const [layer, path] of marksOf(board, hex)) layers.set(layer, (layers.get(layer) ?? '') + path);
    const height = heightText(board, hex);
    if (board.size <= MOST_NUMBERED)
      labels.push(
        <text class="hex-name" x={x} y={y - 17}>
          {board.name(hex)}
        </text>,
      );
    if (height)
      labels.push(
        <text class="hex-height" x={x} y={y + 23}>
          {height}
        </text>,
      );
  }
  return (
    <g>
      {[...fills].map(([fill, path]) => (
        <path key={fill} d={path} fill={fill} />
      ))}
      {LAYERS.map((layer) => (
        <path key={layer} class={layer} d={layers.get(layer)} />
      ))}
      {labels}
    </g>
  );
}
