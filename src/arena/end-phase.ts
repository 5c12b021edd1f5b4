import { best } from '../game/collections.ts';
import { boostOf } from '../rules/condition.ts';
import { explosionOf } from '../rules/criticals.ts';
import { explosionNeeds, heatAfter, shutdownNeeds } from '../rules/heat.ts';
import { consciousnessNeeds, footing, pilotingNeeds } from '../rules/piloting.ts';
import { isSubmerged } from '../rules/sight.ts';
import { systemsOf } from '../rules/systems.ts';
import { bogModifier, chassisOf } from '../rules/terrain.ts';
import { eyeOf } from '../rules/to-hit.ts';
import { staysUp } from './falls.ts';
import { explode, hurtPilot } from './mek-damage.ts';
import { breakDown } from './vehicle-damage.ts';
import { amend, type Deployed, shift, type World } from './world.ts';

const SHUTDOWN_MODIFIER = 3;
const MOST_OUTSIDE_HEAT = 15;

/** Heat, life support and consciousness, at the end of a round. */
export function endRound(world: World, unit: Deployed): void {
  const { heat } = unit.condition;
  const level = heatAfter(world.board, unit, unit.position, unit.weaponHeat + Math.min(unit.flamed, MOST_OUTSIDE_HEAT));
  if (heat.type === 'scale' && level !== undefined) {
    if (level !== heat.level) amend(unit, { heat: { ...heat, level } });
    resolveHeat(world, unit, level);
  }
  const { unconscious, crewHits } = unit.condition;
  if (unconscious && unit.knockedOutIn !== world.round && world.passes(consciousnessNeeds(crewHits)))
    amend(unit, { unconscious: false });
}

export function beginRound(world: World, unit: Deployed): void {
  const { position, design, condition } = unit;
  const bog = position.stuck
    ? (bogModifier(world.board, chassisOf(design), position.hex) ?? 0) +
      footing(world.board, design.motion, position.hex)
    : 0;
  const stuck = position.stuck && !world.passes(pilotingNeeds(world.rules, unit) + bog);
  // A torso springs back, but a turret stays where it was turned.
  const torsoFacing = design.type === 'mek' ? position.facing : position.torsoFacing;
  shift(unit, { torsoFacing, gait: 'still', hexesMoved: 0, mpUsed: 0, reversing: false, engaged: false, stuck });
  if (condition.breakdowns?.stunned && unit.stunnedThrough <= world.round) breakDown(unit, () => ({ stunned: false }));
  if (unit.boosted || unit.mascStrain > 0) {
    unit.mascStrain += unit.boosted ? 1 : -1;
    amend(unit, { boost: boostOf(unit, condition, unit.mascStrain) });
  }
  Object.assign(unit, {
    weaponHeat: 0,
    flamed: 0,
    firedFrom: new Set(),
    armsFlipped: false,
    boosted: false,
    ram: undefined,
  });
}

function resolveHeat(world: World, unit: Deployed, heat: number): void {
  const needs = shutdownNeeds(heat);
  const runs = needs <= 2 || (!unit.condition.unconscious && world.passes(needs));
  if (!runs && !unit.condition.shutDown && !unit.position.prone) staysUp(world, unit, SHUTDOWN_MODIFIER);
  if (runs === unit.condition.shutDown) amend(unit, { shutDown: !runs });
  if (!world.passes(explosionNeeds(heat))) {
    const { parts } = unit.design;
    const bins = [...parts.keys()].filter(
      (index) => parts[index].kind === 'ammo' && explosionOf(unit, parts[index]) > 0,
    );
    const deadliest = best(bins, (index) => explosionOf(unit, parts[index]));
    if (deadliest !== undefined) explode(world, unit, deadliest);
  }
  if (systemsOf(unit).hits('life_support') === 0) return;
  const drowning = isSubmerged(world.board, eyeOf(unit.design, unit.position)) ? 1 : 0;
  hurtPilot(world, unit, drowning + world.rules.lifeSupportHeat.filter((limit) => heat >= limit).length);
}
