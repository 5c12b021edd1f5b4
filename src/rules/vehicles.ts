// Motive damage and critical hits on combat vehicles, as MegaMek resolves them: see probes/tables.
import { sum } from '../game/collections.ts';
import type { Motion, Weapon } from '../game/design.ts';
import type { Side } from '../game/request.ts';
import type { Breakdowns, Unit } from '../game/unit.ts';
import type { CriticalOdds } from './criticals.ts';
import { ROLLS, WAYS } from './dice.ts';

export const NO_BREAKDOWNS: Breakdowns = {
  sensorHits: 0,
  driverHit: false,
  commanderHit: false,
  engineHit: false,
  turretLocked: false,
  stunned: false,
  stabilizersLost: [],
  steering: 0,
};

export const BLINDING_SENSOR_HITS = 4;

/** What a motive hit does, from nothing to immobilising. Severities 1 to 3 add that much to driving rolls. */
export type Severity = 0 | 1 | 2 | 3 | 4;
export const IMMOBILISED: Severity = 4;

const BY_SIDE: Record<Side, number> = { front: 0, rear: 1, left: 2, right: 2 };
const BY_MOTION: Partial<Record<Motion, number>> = { wheeled: 2, hover: 3, wige: 4 };

export function motiveSeverity(motion: Motion, side: Side, roll: number): Severity {
  const total = roll + BY_SIDE[side] + (BY_MOTION[motion] ?? 0);
  return total <= 5 ? 0 : total <= 7 ? 1 : total <= 9 ? 2 : total <= 11 ? 3 : 4;
}

export function walkAfter(severity: Severity, walk: number): number {
  return [walk, walk, Math.max(0, walk - 1), Math.ceil(walk / 2), 0][severity];
}

/** The share of a vehicle's worth that is its mobility. */
const MOBILITY = 0.45;

/** For one motive hit: the chance that it immobilises, and the worth that it takes on average. */
export function motiveOdds({ design, condition }: Unit, side: Side): { stops: number; loss: number } {
  const odds = { stops: 0, loss: 0 };
  if (condition.walk === 0 || condition.immobile) return odds;
  for (const roll of ROLLS) {
    const walk = walkAfter(motiveSeverity(design.motion, side, roll), condition.walk);
    odds.stops += walk === 0 ? WAYS[roll] / 36 : 0;
    // The last point of speed is worth far more than the first.
    odds.loss += (WAYS[roll] / 36) * MOBILITY * (1 - Math.sqrt(walk / condition.walk));
  }
  return odds;
}

// biome-ignore format: a table
export type VehicleCritical =
  | 'none' | 'driver' | 'commander' | 'crew_stunned' | 'crew_killed' | 'sensor' | 'stabilizer' | 'weapon_jam'
  | 'weapon_destroyed' | 'engine' | 'fuel_tank' | 'ammo' | 'turret_jam' | 'turret_lock' | 'turret_destroyed';

/** Rolls 6 to 12. Cargo hits are 'none', as no vehicle that we model carries passengers. */
const CRITICALS: Record<'front' | 'side' | 'rear' | 'turret', VehicleCritical[]> = {
  front: ['driver', 'weapon_jam', 'stabilizer', 'sensor', 'commander', 'weapon_destroyed', 'crew_killed'],
  side: ['none', 'weapon_jam', 'crew_stunned', 'stabilizer', 'weapon_destroyed', 'engine', 'fuel_tank'],
  rear: ['weapon_jam', 'none', 'stabilizer', 'weapon_destroyed', 'engine', 'ammo', 'fuel_tank'],
  turret: ['stabilizer', 'turret_jam', 'weapon_jam', 'turret_lock', 'weapon_destroyed', 'ammo', 'turret_destroyed'],
};
const FACES: Record<string, keyof typeof CRITICALS> = { FR: 'front', RR: 'rear', TU: 'turret', FT: 'turret' };

export function workingWeaponsIn({ design, condition }: Unit, location: number): Weapon[] {
  return design.weapons.filter(
    (weapon) => weapon.location === location && !condition.deadWeapons.includes(weapon.mount),
  );
}

/** A result that cannot apply passes to the next one down, and from the last round to the first. */
export function vehicleCritical(unit: Unit, location: number, roll: number): VehicleCritical {
  if (roll < 6) return 'none';
  const column = CRITICALS[FACES[unit.design.locations[location].code] ?? 'side'];
  return (
    [...column.slice(roll - 6), ...column]
      .map((result) => applied(unit, location, result))
      .find((result) => result !== 'none') ?? 'none'
  );
}

function applied(unit: Unit, location: number, result: VehicleCritical): VehicleCritical {
  const { design, condition } = unit;
  const { driverHit, commanderHit, sensorHits, engineHit, turretLocked, stabilizersLost } =
    condition.breakdowns ?? NO_BREAKDOWNS;
  const when = (applies: boolean): VehicleCritical => (applies ? result : 'none');
  const crew = driverHit && commanderHit ? 'crew_killed' : 'crew_stunned';
  switch (result) {
    case 'driver':
      return driverHit ? crew : result;
    case 'commander':
      return commanderHit ? crew : result;
    case 'crew_stunned':
      return crew;
    case 'sensor':
      return when(sensorHits < BLINDING_SENSOR_HITS);
    case 'stabilizer':
      return when(!stabilizersLost.includes(location) && design.weapons.some((weapon) => weapon.location === location));
    case 'weapon_jam':
    case 'weapon_destroyed':
      return when(workingWeaponsIn(unit, location).length > 0);
    case 'engine':
      return when(!engineHit);
    case 'fuel_tank':
      return design.fuelTank ? result : applied(unit, location, 'engine');
    case 'ammo':
      return when(design.bins.length > 0);
    case 'turret_jam':
    case 'turret_lock':
      return when(!turretLocked);
    default:
      return result;
  }
}

/** All of a vehicle's ammunition goes up at once. */
export function magazineBlast({ design, condition }: Unit): number {
  return sum(design.bins.keys(), (bin) => (design.bins[bin].explosion ?? 0) * condition.shots[bin]);
}

/** CASE vents a vehicle's explosion through its rear. */
export function ventsExplosions({ design }: Unit): boolean {
  return design.locations[0].cased;
}

/** The share of a vehicle's worth that each critical takes, if it lives. */
const LOSSES: Partial<Record<VehicleCritical, number>> = {
  driver: 0.02,
  commander: 0.15,
  crew_stunned: 0.1,
  sensor: 0.08,
  stabilizer: 0.05,
  weapon_jam: 0.15,
  weapon_destroyed: 0.2,
  engine: 0.6,
  ammo: 0.3,
  turret_jam: 0.08,
  turret_lock: 0.1,
};

export function vehicleCriticalOdds(unit: Unit, location: number, structure: number): CriticalOdds {
  const odds = { hits: 0, kills: 0, severs: 0, stops: 0, maims: 0 };
  const blasts = (damage: number): number => Number(damage >= structure && !ventsExplosions(unit));
  const weapons = workingWeaponsIn(unit, location);
  for (const roll of ROLLS.filter((total) => total >= 6)) {
    const result = vehicleCritical(unit, location, roll);
    const chance = WAYS[roll] / 36;
    let kills = Number(result === 'crew_killed' || result === 'fuel_tank' || result === 'turret_destroyed');
    if (result === 'ammo') kills = blasts(magazineBlast(unit));
    if (result === 'weapon_destroyed') kills = sum(weapons, ({ explosion = 0 }) => blasts(explosion)) / weapons.length;
    odds.hits += result === 'none' ? 0 : chance;
    odds.kills += chance * kills;
    odds.stops += result === 'engine' && !unit.condition.immobile ? chance : 0;
    odds.maims += chance * (1 - kills) * (LOSSES[result] ?? 0);
  }
  return odds;
}
