import type { Board } from '../game/board.ts';
import type { Motion } from '../game/design.ts';
import type { Hex } from '../game/hex.ts';
import type { Position, Unit } from '../game/unit.ts';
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
  const { gyroHits, hipHits, legActuatorHits, footHits, legsLost } = systemsOf(unit);
  const legs = bodyPlan(unit.design)?.legs.length ?? 0;
  if (legs === 4 ? legsLost >= piloting.quad.length : legs > 0 && legsLost > legs / 2) return HOPELESS;
  const stance = legs === 4 ? piloting.quad[legsLost] : legsLost * piloting.legLost;
  const actuators = (legActuatorHits - footHits) * piloting.legActuator + footHits * piloting.foot;
  return unit.piloting + stance + gyroHits * piloting.gyro + hipHits * piloting.hip + actuators;
}

/** The legs that a Mek can lose and not be reduced to hopping: none, unless it is a quad. */
export function spareLegs({ piloting }: RuleSet, { design }: Unit): number {
  return bodyPlan(design)?.name === 'quad' ? piloting.quad.length - 2 : 0;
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

/** The moves after which a Mek's damage calls for a roll. A hop is any move to another hex, for want of a leg. */
export interface Limps {
  run: boolean;
  jump: boolean;
  hop: boolean;
}

export function limpsOf(rules: RuleSet, unit: Unit): Limps {
  const { gyroHits, hipHits, legActuatorHits, legsLost } = systemsOf(unit);
  return {
    run: gyroHits + hipHits > 0,
    jump: gyroHits + hipHits + legActuatorHits + legsLost > 0,
    hop: rules.runsOnOneLeg && legsLost > spareLegs(rules, unit),
  };
}

export function limpsTo(limps: Limps, { gait, hexesMoved }: Position): boolean {
  return gait === 'jump' ? limps.jump : (gait === 'run' && limps.run) || (limps.hop && hexesMoved > 0);
}

export function fallDamage(tons: number, levels: number): number {
  return Math.round(tons / 10) * (levels + 1);
}

/** The roll to stay conscious after so many hits. */
export function consciousnessNeeds(hits: number): number {
  return [2, 3, 5, 7, 10, 11][hits] ?? HOPELESS;
}
