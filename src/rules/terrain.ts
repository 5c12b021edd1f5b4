import type { Board } from '../game/board.ts';
import { type Design, isTroops, type Motion } from '../game/design.ts';
import type { Hex } from '../game/hex.ts';

/** What water of depth 2 or more adds to a step, unless a rule set says otherwise. */
export const DEEP_WATER = 3;

/** What terrain cares about in a unit. Units that agree in these cross the board alike. */
export interface Chassis {
  kind: 'mek' | 'vehicle' | 'troops';
  motion: Motion;
  height: number;
}

export function chassisOf(design: Design): Chassis {
  const legged = design.type === 'mek' || design.type === 'protomek';
  return {
    kind: legged ? 'mek' : isTroops(design) ? 'troops' : 'vehicle',
    motion: design.motion,
    height: design.height,
  };
}

export function isMechanized({ kind, motion }: Chassis): boolean {
  return kind === 'troops' && (motion === 'tracked' || motion === 'wheeled' || motion === 'hover');
}

export function isPaved({ terrain }: Board, hex: Hex): boolean {
  return terrain.pavement[hex] + terrain.road[hex] + terrain.bridge[hex] > 0;
}

/** The elevation of a unit that stands in a hex in the ordinary way: on the bottom, unless it floats. */
export function groundElevation({ terrain }: Board, { motion }: Chassis, hex: Hex): number {
  const floats = motion === 'hover' || motion === 'naval' || terrain.ice[hex] > 0;
  return floats ? 0 : 0 - terrain.water[hex];
}

export function isInsideBuilding({ terrain }: Board, hex: Hex, elevation: number): boolean {
  return terrain.building[hex] > 0 && elevation < terrain.bldg_elev[hex];
}

/** Whether a unit may not be in a hex at all, unless it comes along a road. */
export function isProhibited({ terrain: t }: Board, { kind, motion }: Chassis, hex: Hex): boolean {
  if (t.impassable[hex]) return true;
  if (kind === 'mek') return t.woods[hex] > 2 || t.jungle[hex] > 2;
  const openWater = t.water[hex] > 0 && !t.ice[hex];
  if (motion === 'naval') return !openWater;
  if (motion === 'vtol' || motion === 'wige') return false;
  if (t.magma[hex] > (kind === 'troops' || motion === 'wheeled' ? 0 : 1)) return true;
  if (openWater && motion !== 'hover') return true;
  // A road lets a vehicle into the hex from any side. It does nothing for mechanized infantry.
  const road = kind === 'vehicle' && t.road[hex] > 0;
  switch (motion) {
    case 'tracked':
      return t.rough[hex] > 1 || (!road && (t.woods[hex] > 1 || t.jungle[hex] > 0 || t.rubble[hex] > 5));
    case 'wheeled':
      return (
        t.geyser[hex] === 2 ||
        (!road && (t.woods[hex] + t.jungle[hex] + t.rough[hex] + t.rubble[hex] > 0 || t.snow[hex] > 1))
      );
    case 'hover':
      return !road && (t.woods[hex] + t.jungle[hex] > 0 || t.rough[hex] > 1 || t.rubble[hex] > 5);
    default:
      return false;
  }
}

/** Movement points that a hex's terrain adds, off the road. */
export function terrainCost({ terrain: t }: Board, chassis: Chassis, hex: Hex, elevation: number): number {
  const { kind, motion } = chassis;
  const legged = motion === 'biped' || motion === 'quad';
  const slogs = motion === 'wheeled' || (kind === 'troops' && !isMechanized(chassis));
  let cost =
    t.woods[hex] +
    (t.jungle[hex] ? t.jungle[hex] + 1 : 0) +
    (t.rough[hex] === 2 ? 2 : Math.min(t.rough[hex], 1)) +
    (t.rubble[hex] === 6 ? 2 : Math.min(t.rubble[hex], 1)) +
    Math.max(0, t.magma[hex] - 1) +
    (t.geyser[hex] === 2 ? 1 : 0) +
    (t.sand[hex] && slogs ? 1 : 0) +
    (t.heavy_industrial[hex] && legged ? 1 : 0);
  if (motion === 'hover' || motion === 'naval') return cost;
  cost += (t.snow[hex] === 2 || (t.snow[hex] && slogs) ? 1 : 0) + (t.mud[hex] ? 1 : 0) + (t.ice[hex] ? 1 : 0);
  cost += (t.swamp[hex] ? (legged ? 1 : 2) : 0) + Math.min(t.rapids[hex], 2);
  if (t.water[hex] > 0 && (!t.ice[hex] || elevation < 0)) cost += t.water[hex] === 1 ? 1 : DEEP_WATER;
  return cost;
}

/** The modifier to the roll against bogging down in a hex. Absent where there is no such roll. */
export function bogModifier({ terrain: t }: Board, { kind, motion }: Chassis, hex: Hex): number | undefined {
  if (motion === 'hover' || motion === 'naval') return undefined;
  if (t.swamp[hex] || t.magma[hex] === 2) return 0;
  if (t.mud[hex] && kind !== 'mek') return kind === 'troops' ? 0 : -1;
  return t.tundra[hex] || t.snow[hex] === 2 ? -1 : undefined;
}
