// Buildings, bridges and ice: what they bear, and what happens when they give way.
import { sum } from '../game/collections.ts';
import { isPlatoon } from '../game/design.ts';
import type { Hex } from '../game/hex.ts';
import { isOverloaded } from '../rules/hazards.ts';
import { pilotingNeeds } from '../rules/piloting.ts';
import { chassisOf, groundElevation } from '../rules/terrain.ts';
import { batter } from './damage.ts';
import { fall } from './falls.ts';
import { type Deployed, shift, type World } from './world.ts';

/** Takes points off one hex of a building. It comes down when the phase ends, if it has none left. */
export function damageBuilding(world: World, hex: Hex, points: number): void {
  world.weakened.set(hex, (world.weakened.get(hex) ?? 0) + points);
}

export function settleBuildings(world: World): void {
  for (const [hex, points] of [...world.weakened]) {
    const strength = world.board.terrain.bldg_cf[hex] - points;
    if (strength <= 0) collapse(world, hex);
    else
      world.reshape(hex, (terrain) =>
        terrain.map((item) => (item.kind === 'bldg_cf' ? { ...item, level: strength } : item)),
      );
    for (const unit of world.at(hex)) bears(world, unit);
  }
  world.weakened.clear();
}

/** False if the bridge, roof or floor that a unit has come onto gave way under the load. */
export function bears(world: World, { position: { hex, elevation } }: Deployed): boolean {
  const load = sum(world.at(hex), ({ design, position }) => (position.elevation === elevation ? design.tons : 0));
  if (!isOverloaded(world.board, hex, elevation, load)) return true;
  collapse(world, hex);
  return false;
}

/** False if the ice under a unit broke. It breaks on a 6, or on 4 or more under a landing. */
export function iceHolds(world: World, { design, position: { hex, elevation, gait } }: Deployed): boolean {
  const { ice, water } = world.board.terrain;
  const heavy = chassisOf(design).kind !== 'troops' && design.motion !== 'hover';
  if (!heavy || !ice[hex] || !water[hex] || elevation !== 0 || world.dice.d6() < (gait === 'jump' ? 4 : 6)) return true;
  world.reshape(hex, (terrain) => terrain.filter(({ kind }) => kind !== 'ice'));
  for (const unit of world.at(hex)) drop(world, unit);
  return false;
}

function collapse(world: World, hex: Hex): void {
  const { building, bldg_cf, bldg_elev } = world.board.terrain;
  const rubble = building[hex] > 0 ? [{ kind: 'rubble', level: building[hex], exits: 0 }] : [];
  for (const unit of world.at(hex)) {
    // The floors above come down on whoever is inside, and hardest on men without armor.
    const floors = building[hex] > 0 ? Math.max(0, bldg_elev[hex] - unit.position.elevation) : 0;
    batter(world, unit, 'front', Math.ceil((bldg_cf[hex] * floors) / 10) * (isPlatoon(unit.design) ? 3 : 1));
  }
  world.reshape(hex, (terrain) => [...terrain.filter(({ kind }) => !/^(building|bldg_|bridge)/.test(kind)), ...rubble]);
  for (const unit of world.at(hex)) drop(world, unit);
}

/** Brings a unit down to the ground, now that what it stood on has gone. */
function drop(world: World, unit: Deployed): void {
  const chassis = chassisOf(unit.design);
  const elevation = groundElevation(world.board, chassis, unit.position.hex);
  const levels = unit.position.elevation - elevation;
  if (levels <= 0) return;
  shift(unit, { elevation });
  fall(world, unit, pilotingNeeds(world.rules, unit), levels);
}
