import type { Side } from '../game/request.ts';
import type { Breakdowns } from '../game/unit.ts';
import { runOf } from '../rules/condition.ts';
import {
  IMMOBILISED,
  magazineBlast,
  motiveSeverity,
  NO_BREAKDOWNS,
  vehicleCritical,
  ventsExplosions,
  walkAfter,
  workingWeaponsIn,
} from '../rules/vehicles.ts';
import { absorb, type Hit } from './armor.ts';
import { amend, type Combatant, type World } from './world.ts';

const REAR = 4;

/** Applies one hit to a vehicle. There is no transfer: any location's loss destroys it. */
export function damageVehicle(world: World, unit: Combatant, hit: Hit, side: Side, points: number): void {
  const location = hit.twin && world.dice.d6() <= hit.twin.faces ? hit.twin.location : hit.location;
  const { inside, gutted } = absorb(unit, location, false, points, false);
  if (gutted) unit.destroyed = true;
  if (hit.motive) damageMotive(world, unit, side);
  for (let rolls = Number(hit.critical) + Number(inside); rolls > 0; rolls--) rollCritical(world, unit, location);
}

export function damageMotive(world: World, unit: Combatant, side: Side): void {
  const severity = motiveSeverity(unit.design.motion, side, world.dice.roll());
  if (severity === 0) return;
  if (severity === IMMOBILISED) {
    immobilise(world, unit);
    return;
  }
  const walk = walkAfter(severity, unit.condition.walk);
  amend(unit, { walk, run: runOf(walk) });
  // Each severity's penalty to driving applies once.
  if (!unit.motiveHits.has(severity)) breakDown(unit, ({ steering }) => ({ steering: steering + severity }));
  unit.motiveHits.add(severity);
}

export function breakDown(unit: Combatant, change: (before: Breakdowns) => Partial<Breakdowns>): void {
  const before = unit.condition.breakdowns ?? NO_BREAKDOWNS;
  amend(unit, { breakdowns: { ...before, ...change(before) } });
}

/** A hovercraft that is stopped over water sinks. */
function immobilise({ board }: World, unit: Combatant): void {
  amend(unit, { walk: 0, run: 0, jump: 0, immobile: true });
  const { position } = unit;
  if (
    position?.elevation === 0 &&
    board.terrain.water[position.hex] > 0 &&
    !board.terrain.ice[position.hex] &&
    !board.terrain.bridge[position.hex]
  )
    unit.destroyed = true;
}

function stun(world: World, unit: Combatant): void {
  unit.stunnedThrough = Math.max(unit.stunnedThrough, world.round) + 1;
  breakDown(unit, () => ({ stunned: true }));
}

function explode(world: World, unit: Combatant, location: number, blast: number): void {
  if (blast === 0) return;
  if (!ventsExplosions(unit)) {
    unit.destroyed ||= absorb(unit, location, false, blast, true).gutted;
    return;
  }
  const rear = unit.condition.locations[REAR];
  if (rear.type === 'intact') absorb(unit, REAR, false, Math.min(blast, rear.armor), false);
  stun(world, unit);
}

function rollCritical(world: World, unit: Combatant, location: number): void {
  const { design, condition } = unit;
  const result = vehicleCritical(unit, location, world.dice.roll());
  const silence = (mounts: number[]): void =>
    amend(unit, { deadWeapons: [...new Set([...unit.condition.deadWeapons, ...mounts])] });
  switch (result) {
    case 'none':
      break;
    case 'driver':
      breakDown(unit, () => ({ driverHit: true }));
      break;
    case 'commander':
    case 'crew_stunned':
      breakDown(unit, ({ commanderHit }) => ({ commanderHit: commanderHit || result === 'commander' }));
      stun(world, unit);
      break;
    case 'sensor':
      breakDown(unit, ({ sensorHits }) => ({ sensorHits: sensorHits + 1 }));
      break;
    case 'stabilizer':
      breakDown(unit, ({ stabilizersLost }) => ({ stabilizersLost: [...stabilizersLost, location] }));
      break;
    // The protocol has no order that clears a jam, so a jam lasts.
    case 'turret_jam':
    case 'turret_lock':
      breakDown(unit, () => ({ turretLocked: true }));
      break;
    case 'weapon_jam':
    case 'weapon_destroyed': {
      const { mount, explosion = 0 } = world.dice.pick(workingWeaponsIn(unit, location));
      silence([mount]);
      explode(world, unit, location, result === 'weapon_destroyed' ? explosion : 0);
      break;
    }
    case 'engine':
      breakDown(unit, () => ({ engineHit: true, turretLocked: true }));
      silence(design.weapons.filter(({ loads }) => loads.some(({ energy }) => energy)).map(({ mount }) => mount));
      immobilise(world, unit);
      break;
    case 'ammo':
      explode(world, unit, location, magazineBlast(unit));
      amend(unit, { shots: condition.shots.map(() => 0) });
      break;
    default:
      unit.destroyed = true;
  }
}
