import type { HitTable, Side } from '../game/request.ts';
import { bodyPlan } from '../rules/body.ts';
import { battleValueLeft, heatSinks, isCrippled, mekMovement } from '../rules/condition.ts';
import { damageMek } from './mek-damage.ts';
import { amend, type Combatant, type World } from './world.ts';

/** The size of the groups in which the damage of a fall or a collision lands. */
export const IMPACT_GROUP = 5;

/** Where a hit comes from. */
export interface Aspect {
  table: HitTable;
  side: Side;
  cover: boolean;
}

/** Rolls a location for one group of damage, and applies it. */
export function strike(world: World, unit: Combatant, { table, side, cover }: Aspect, points: number): void {
  const plan = bodyPlan(unit.design);
  if (!plan || points <= 0) return;
  const results = plan.hits[table][side];
  const hit = results[results.length === 6 ? world.dice.d6() - 1 : world.dice.roll() - 2];
  if (cover && plan.legs.includes(hit.location)) return;
  // What passes inward from a limb that was hit from behind meets the rear armor.
  damageMek(world, unit, { ...hit, rear: side === 'rear' }, points);
}

export function strikeInGroups(world: World, unit: Combatant, aspect: Aspect, points: number, group: number): void {
  for (let left = points; left > 0; left -= group) strike(world, unit, aspect, Math.min(group, left));
}

/** Brings movement, heat sinks and the rest up to date with a unit's damage, as a phase ends. */
export function reassess(world: World, unit: Combatant): void {
  const { condition } = unit;
  if (condition !== unit.before) {
    amend(unit, {
      ...mekMovement(unit),
      heat: condition.heat.type === 'scale' ? { ...condition.heat, sinks: heatSinks(unit) } : condition.heat,
      immobile: condition.shutDown || condition.unconscious,
      crippled: isCrippled(world.rules, unit),
      battleValue: battleValueLeft(unit),
    });
  }
  unit.before = unit.condition;
  unit.damageThisPhase = 0;
  unit.canFall = unit.design.type === 'mek' && !unit.position?.prone;
}
