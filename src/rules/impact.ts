// What a salvo comes to on one particular target, where it stands.

import type { Board } from '../game/board.ts';
import { isGrapple, isPlatoon, isTroops, type Weapon } from '../game/design.ts';
import type { Hex } from '../game/hex.ts';
import type { Side } from '../game/request.ts';
import { type Position, perCondition, type Unit } from '../game/unit.ts';
import { bears } from './arcs.ts';
import { type Gun, shotsLeft } from './guns.ts';
import type { Attack } from './outcome.ts';
import { platoonSalvo, type Salvo, salvoAt } from './salvo.ts';
import { chassisOf, isInsideBuilding, isMechanized } from './terrain.ts';

const ANTI_MISSILE = -4;
/** The share of a hit on a building that reaches troops inside, by its type from light to hardened. */
const THROUGH_WALLS = [1, 0.75, 0.5, 0.25];

/** Just enough of a position to say what shelters it. */
export type Spot = Pick<Position, 'hex' | 'elevation'>;

/** Whether a building stands between a unit inside it and an attacker. */
export function isBehindWalls(board: Board, from: Spot, at: Spot): boolean {
  if (!isInsideBuilding(board, at.hex, at.elevation)) return false;
  return board.buildingId[from.hex] !== board.buildingId[at.hex] || !isInsideBuilding(board, from.hex, from.elevation);
}

export function wallShare({ terrain }: Board, hex: Hex): number {
  return THROUGH_WALLS[terrain.building[hex]] ?? 0;
}

/** What a building takes off each group that is fired at a Mek or a vehicle inside it. */
export function wallAbsorption({ terrain }: Board, hex: Hex): number {
  return Math.ceil(terrain.bldg_cf[hex] / 10);
}

export function sheltersTroops({ terrain: t }: Board, hex: Hex): boolean {
  const cover =
    t.woods[hex] +
    t.jungle[hex] +
    t.rough[hex] +
    t.rubble[hex] +
    t.swamp[hex] +
    t.building[hex] +
    t.fuel_tank[hex] +
    t.fortified[hex];
  return cover > 0 || (t.pavement[hex] > 0 && t.road[hex] > 0);
}

/** What a point of damage costs a platoon: twice as much in the open, and less in armor. */
export function platoonFrailty(board: Board, { design }: Unit, hex: Hex): number {
  return (sheltersTroops(board, hex) ? 1 : 2) / (design.damageDivisor ?? 1);
}

/** A blow or a shot's damage, as the target's own armor and ground leave it. */
export function suffered(board: Board, salvo: Salvo, target: Unit, hex: Hex): Salvo {
  const frailty = isPlatoon(target.design) ? platoonFrailty(board, target, hex) : 1;
  return frailty === 1 ? salvo : salvo.altered(`times ${frailty}`, (points) => Math.ceil(points * frailty));
}

export function salvoOn(board: Board, gun: Gun, from: Spot, target: Unit, at: Spot, intercepted = false): Salvo {
  const range = Math.min(board.distance(from.hex, at.hex), gun.salvos.length - 1);
  const { design } = target;
  const { load, shooters } = gun;
  const usual =
    (intercepted && salvoAt(load.damage, { range, bracket: gun.brackets[range], shooters, bonus: ANTI_MISSILE })) ||
    gun.salvos[range];
  if (isBehindWalls(board, from, at)) {
    const [share, absorbed] = [wallShare(board, at.hex), wallAbsorption(board, at.hex)];
    if (!isTroops(design)) return usual.altered(`less ${absorbed}`, (points) => Math.max(0, points - absorbed));
    const divisor = isPlatoon(design) ? 10 : 1;
    return suffered(
      board,
      usual.altered(`walls ${share} ${divisor}`, (points) => Math.ceil(Math.round(points * share) / divisor)),
      target,
      at.hex,
    );
  }
  if (!isPlatoon(design)) return usual;
  const killed = platoonSalvo(load, usual, shooters);
  if (!isMechanized(chassisOf(design))) return suffered(board, killed, target, at.hex);
  const mounted = load.againstPlatoon.burst
    ? killed.altered('halved', (points) => points >> 1)
    : killed.altered('times 2', (points) => 2 * points);
  return suffered(board, mounted, target, at.hex);
}

const defences = perCondition((unit): Weapon[] => {
  const { design, condition } = unit;
  const mounts = design.parts.filter(({ kind }) => kind === 'anti_missile').map(({ mount }) => mount);
  const loaded = ({ loads }: Weapon): boolean =>
    loads.some(({ ammo }) => ammo === undefined || shotsLeft(unit, ammo) > 0);
  return condition.shutDown
    ? []
    : design.weapons.filter(
        (weapon) => mounts.includes(weapon.mount) && !condition.deadWeapons.includes(weapon.mount) && loaded(weapon),
      );
});

/** The target's anti-missile systems that face an attacker. Each engages one salvo in a round. */
export function antiMissileSystems(board: Board, target: Unit, at: Position, from: Hex): Weapon[] {
  return defences(target).filter((weapon) =>
    bears(weapon, board.relativeBearing(at.hex, at.facing, from), at.torsoFacing - at.facing, false),
  );
}

export function isInterceptable({ load }: Gun): boolean {
  return load.missile && load.damage.type === 'cluster';
}

export interface Shooting {
  gun: Gun;
  chance: number;
  side: Side;
  cover: boolean;
}

/** One unit's shots at one target, as attacks whose odds can be worked out. */
export function attacksOf(board: Board, from: Spot, target: Unit, at: Position, shots: readonly Shooting[]): Attack[] {
  const systems = antiMissileSystems(board, target, at, from.hex).length;
  const engaged =
    systems === 0
      ? []
      : shots
          .filter(({ gun }) => isInterceptable(gun))
          .sort((a, b) => b.gun.salvos[0].mean - a.gun.salvos[0].mean)
          .slice(0, systems);
  return shots.map((shot) => {
    const { gun, chance, side, cover } = shot;
    const { type } = gun.load.damage;
    return {
      chance,
      salvo: salvoOn(board, gun, from, target, at, engaged.includes(shot)),
      side,
      table: type === 'legAttack' ? 'kick' : type === 'swarm' ? 'punch' : 'full',
      cover,
      piercing: isGrapple(gun.load),
    };
  });
}
