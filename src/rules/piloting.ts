import type { Board } from '../game/board.ts';
import type { Motion } from '../game/design.ts';
import type { Hex } from '../game/hex.ts';
import type { Unit } from '../game/unit.ts';
import { bodyPlan } from './body.ts';
import { HOPELESS } from './dice.ts';
import type { RuleSet } from './rule-set.ts';
import { systemsOf } from './systems.ts';

/** Damage in one phase that forces a Mek's pilot to roll, and the modifier to that roll. */
export const STAGGERING_DAMAGE = 20;
export const STAGGER_MODIFIER = 1;
export const LETHAL_CREW_HITS = 6;

export function isGyroDestroyed(unit: Unit): boolean {
  return systemsOf(unit).gyroHits >= 2;
}

/** A piloting roll's target number before the modifier for its cause. */
export function pilotingNeeds({ piloting }: RuleSet, unit: Unit): number {
  if (unit.condition.unconscious || unit.condition.shutDown || isGyroDestroyed(unit)) return HOPELESS;
  const { breakdowns } = unit.condition;
  if (breakdowns)
    return unit.piloting + breakdowns.steering + 2 * Number(breakdowns.driverHit) + Number(breakdowns.commanderHit);
  const { gyroHits, hipHits, legActuatorHits, legsLost } = systemsOf(unit);
  const legs = bodyPlan(unit.design)?.legs.length ?? 0;
  if (legs > 0 && legsLost > legs / 2) return HOPELESS;
  // A quad is steadier on four legs, and limps as a biped does only when down to two.
  const stance = legs === 4 ? [-2, 0, piloting.legLost][legsLost] : legsLost * piloting.legLost;
  return (
    unit.piloting + stance + gyroHits * piloting.gyro + hipHits * piloting.hip + legActuatorHits * piloting.legActuator
  );
}

/** What the ground adds to any piloting roll made on it. */
export function footing({ terrain }: Board, motion: Motion, hex: Hex): number {
  const hovers = motion === 'hover';
  return (
    terrain.jungle[hex] +
    (terrain.magma[hex] > 1 ? 4 : terrain.magma[hex]) +
    (terrain.tundra[hex] ? 1 : 0) +
    (terrain.sand[hex] ? 1 : 0) +
    (terrain.snow[hex] === 2 ? 1 : 0) +
    (terrain.swamp[hex] ? (motion === 'biped' || motion === 'quad' ? 1 : 2) : 0) +
    (terrain.mud[hex] && !hovers ? 1 : 0) +
    (terrain.rubble[hex] === 6 ? 1 : 0) +
    (terrain.rapids[hex] ? terrain.rapids[hex] + 1 : 0) +
    (terrain.ice[hex] && !hovers ? 4 : 0) +
    (terrain.heavy_industrial[hex] ? 1 : 0)
  );
}

export function wadingModifier(depth: number): number {
  return Math.min(depth, 3) - 2;
}

/** For turning at speed on pavement, after so many hexes. */
export function skidModifier(hexes: number): number {
  return hexes > 24 ? 6 : hexes > 17 ? 5 : hexes > 10 ? 4 : hexes > 7 ? 2 : hexes > 4 ? 1 : hexes > 2 ? 0 : -1;
}

/** A quad with all four legs simply gets up. */
export function rollsToStand(unit: Unit): boolean {
  return bodyPlan(unit.design)?.name !== 'quad' || systemsOf(unit).legsLost > 0;
}

export function rollsAfterRunning(unit: Unit): boolean {
  const { gyroHits, hipHits } = systemsOf(unit);
  return gyroHits + hipHits > 0;
}

export function rollsAfterJumping(unit: Unit): boolean {
  const { gyroHits, hipHits, legActuatorHits, legsLost } = systemsOf(unit);
  return gyroHits + hipHits + legActuatorHits + legsLost > 0;
}

export function fallDamage(tons: number, levels: number): number {
  return Math.round(tons / 10) * (levels + 1);
}

/** The roll to stay conscious after so many hits. */
export function consciousnessNeeds(hits: number): number {
  return [2, 3, 5, 7, 10, 11][hits] ?? HOPELESS;
}
