import { sum } from '../game/collections.ts';
import type { Location } from '../game/design.ts';
import { bodyPlan } from '../rules/body.ts';
import {
  cappedBlast,
  criticalEffect,
  criticalLocation,
  explosionOf,
  exposedParts,
  LETHAL_ENGINE_HITS,
  slotsLeft,
} from '../rules/criticals.ts';
import { consciousnessNeeds, isGyroDestroyed, LETHAL_CREW_HITS } from '../rules/piloting.ts';
import { systemsOf } from '../rules/systems.ts';
import { isAutocannon } from '../rules/weapon-rules.ts';
import { absorb, type Hit, isIntact } from './armor.ts';
import { amend, type Combatant, type World } from './world.ts';

const UNBALANCING = new Set(['gyro', 'hip', 'upper_leg', 'lower_leg']);
const HULL_HOLDS_BELOW = 10;

/** Applies one hit to a Mek. Gives the points that no location absorbed. */
export function damageMek(world: World, unit: Combatant, hit: Hit, points: number, explosion = false): number {
  let left = points;
  let rolls = hit.critical ? 1 : 0;
  if (hit.location === bodyPlan(unit.design)?.head && !explosion) hurtPilot(world, unit, 1);
  for (let location: number | undefined = hit.location; location !== undefined && left > 0; ) {
    const { transfer, cased }: Location = unit.design.locations[location];
    if (isIntact(unit, location)) {
      const { through, inside, gutted } = absorb(unit, location, hit.rear, left, explosion);
      left = through;
      // The last hit on a location can still set off what is in it.
      for (rolls += inside ? 1 : 0; rolls > 0; rolls--) rollCritical(world, unit, location);
      if (gutted) destroyLocation(world, unit, location);
      else if (
        isUnderWater(world, unit, location) &&
        (isHoled(unit, location) || world.dice.roll() >= HULL_HOLDS_BELOW)
      )
        flood(world, unit, location);
    }
    location = explosion && cased ? undefined : transfer;
  }
  return left;
}

export function hurtPilot(world: World, unit: Combatant, hits: number): void {
  for (let count = 0; count < hits; count++) {
    amend(unit, { crewHits: unit.condition.crewHits + 1 });
    if (unit.condition.crewHits >= LETHAL_CREW_HITS) unit.destroyed = true;
    if (world.rules.consciousnessRolls === 'each') rollConsciousness(world, unit);
  }
}

export function rollConsciousness(world: World, unit: Combatant): void {
  if (unit.condition.unconscious || world.passes(consciousnessNeeds(unit.condition.crewHits))) return;
  amend(unit, { unconscious: true });
  unit.knockedOutIn = world.round;
}

/** Sets off one part: a bin of ammunition, or a weapon that can explode. */
export function explode(world: World, unit: Combatant, index: number): void {
  const part = unit.design.parts[index];
  const blast = explosionOf(unit, part);
  disable(world, unit, index, 1);
  if (blast === 0 || part.location === undefined) return;
  if (unit.design.autoEjects) unit.destroyed = true;
  hurtPilot(world, unit, world.rules.explosionCrewHits);
  const inside = cappedBlast(world.rules, unit.design.locations[part.location], blast);
  vent(world, unit, part.location, inside, blast - inside);
  damageMek(world, unit, { location: part.location, rear: false, critical: false }, inside, true);
}

/** What the cap keeps from the structure blows the armor off a location that survives: a torso's from its rear. */
function vent({ rules }: World, unit: Combatant, location: number, inside: number, excess: number): void {
  const state = unit.condition.locations[location];
  if (!rules.explosionCap || excess === 0 || state.type === 'destroyed' || state.structure <= inside) return;
  const armor = state.rearArmor ?? state.armor;
  const most = unit.design.locations[location].cased ? Math.min(excess, rules.explosionCap.casedArmor) : armor;
  absorb(unit, location, true, Math.min(armor, most), false);
}

/** Water gets into any location under it that has lost its armor. */
export function floodHoles(world: World, unit: Combatant): void {
  if (unit.design.type !== 'mek' || !unit.position || unit.position.elevation >= 0) return;
  for (const location of unit.design.locations.keys()) {
    if (isIntact(unit, location) && isUnderWater(world, unit, location) && isHoled(unit, location))
      flood(world, unit, location);
  }
}

function rollCritical(world: World, unit: Combatant, struck: number): void {
  const effect = criticalEffect(unit, struck, world.dice.roll());
  if (effect === 'blown_off') {
    destroyLocation(world, unit, struck);
    return;
  }
  // Hits pass inward only from a location that was empty before this phase.
  hitSlots(world, unit, criticalLocation({ ...unit, condition: unit.before }, struck), effect);
}

/** Scores so many critical hits in a location, each on a slot drawn at random. */
export function hitSlots(world: World, unit: Combatant, location: number, hits: number): void {
  for (let count = 0; count < hits; count++) {
    const parts = exposedParts(unit, location);
    if (parts.length === 0) return;
    let slot = world.dice.below(sum(parts, (part) => slotsLeft(unit, part)));
    const index = parts.find((part) => {
      slot -= slotsLeft(unit, part);
      return slot < 0;
    });
    if (!shrugsOff(world, unit, index ?? parts[0])) explode(world, unit, index ?? parts[0]);
  }
}

function shrugsOff({ rules }: World, unit: Combatant, index: number): boolean {
  const { kind, mount } = unit.design.parts[index];
  if (!rules.toughAutocannons || kind !== 'weapon') return false;
  const weapon = unit.design.weapons.find((candidate) => candidate.mount === mount);
  if (!weapon || !isAutocannon(weapon) || unit.dented.includes(weapon.mount)) return false;
  unit.dented = [...unit.dented, weapon.mount];
  return true;
}

function disable({ rules }: World, unit: Combatant, index: number, slots: number): void {
  const { design, condition } = unit;
  const { kind, mount } = design.parts[index];
  const armed =
    (kind === 'weapon' || kind === 'anti_missile') && mount !== undefined && !condition.deadWeapons.includes(mount);
  amend(unit, {
    partHits: condition.partHits.with(index, condition.partHits[index] + Math.min(slots, slotsLeft(unit, index))),
    deadWeapons: armed ? [...condition.deadWeapons, mount] : condition.deadWeapons,
    shots:
      kind === 'ammo'
        ? condition.shots.map((shots, bin) => (design.bins[bin].mount === mount ? 0 : shots))
        : condition.shots,
  });
  if (UNBALANCING.has(kind) || (kind === 'foot' && rules.piloting.foot > 0)) unit.rollsOwed++;
  if (kind === 'gyro' && isGyroDestroyed(unit)) unit.mustFall = true;
  if (kind === 'cockpit' || (kind === 'engine' && systemsOf(unit).engineHits >= LETHAL_ENGINE_HITS))
    unit.destroyed = true;
}

function flood(world: World, unit: Combatant, location: number): void {
  for (const part of exposedParts(unit, location)) disable(world, unit, part, Infinity);
}

function destroyLocation(world: World, unit: Combatant, location: number): void {
  if (!isIntact(unit, location)) return;
  const { transfer, carries } = unit.design.locations[location];
  flood(world, unit, location);
  amend(unit, { locations: unit.condition.locations.with(location, { type: 'destroyed' }) });
  if (transfer === undefined) unit.destroyed = true;
  if (bodyPlan(unit.design)?.legs.includes(location)) unit.mustFall = true;
  if (carries !== undefined) destroyLocation(world, unit, carries);
}

function isHoled(unit: Combatant, location: number): boolean {
  const state = unit.condition.locations[location];
  return state.type === 'intact' && (state.armor === 0 || state.rearArmor === 0);
}

function isUnderWater({ board }: World, { position, design }: Combatant, location: number): boolean {
  if (!position || position.elevation >= 0 || board.terrain.water[position.hex] === 0) return false;
  return position.prone || position.elevation < -1 || (bodyPlan(design)?.legs.includes(location) ?? false);
}
