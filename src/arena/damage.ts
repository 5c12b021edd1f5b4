import type { HitTable, Side } from '../game/request.ts';
import { bodyPlan } from '../rules/body.ts';
import { battleValueLeft, boostOf, heatSinks, isCrippled, mekMovement } from '../rules/condition.ts';
import { troopersOf } from '../rules/guns.ts';
import { IMPACT_GROUP } from '../rules/rams.ts';
import { groupedHit, type Salvo } from '../rules/salvo.ts';
import { absorb, isIntact } from './armor.ts';
import { damageMek, rollConsciousness } from './mek-damage.ts';
import { damageVehicle } from './vehicle-damage.ts';
import { amend, type Combatant, type World } from './world.ts';

/** Where a hit comes from. */
export interface Aspect {
  table: HitTable;
  side: Side;
  cover: boolean;
  piercing: boolean;
}

export function fromSide(side: Side, table: HitTable = 'full'): Aspect {
  return { table, side, cover: false, piercing: false };
}

/** Rolls a location for one group of damage, and applies it. */
export function strike(world: World, unit: Combatant, { table, side, cover, piercing }: Aspect, points: number): void {
  const plan = bodyPlan(unit.design);
  if (!plan || points <= 0) return;
  if (plan.kind === 'platoon' || plan.kind === 'squad') {
    damageTroops(world, unit, plan.kind === 'platoon' ? [0] : [...unit.design.locations.keys()].slice(1), points);
    return;
  }
  const results = plan.hits[table][side];
  const hit = results[results.length === 6 ? world.dice.d6() - 1 : world.dice.roll() - 2];
  if (plan.kind === 'vehicle') damageVehicle(world, unit, hit, side, points);
  // What passes inward from a limb that was hit from behind meets the rear armor.
  else if (!cover || !plan.legs.includes(hit.location))
    damageMek(world, unit, { ...hit, rear: side === 'rear', critical: hit.critical || piercing }, points);
}

export function land(world: World, unit: Combatant, aspect: Aspect, salvo: Salvo): void {
  for (const points of salvo.draw(world.dice.fraction())) strike(world, unit, aspect, points);
}

/** The damage of a fall or a collision. */
export function batter(world: World, unit: Combatant, side: Side, points: number): void {
  land(world, unit, fromSide(side), groupedHit(points, IMPACT_GROUP));
}

/** A hit falls on a platoon as a whole, or on one of a squad's living suits. */
function damageTroops(world: World, unit: Combatant, locations: number[], points: number): void {
  const living = locations.filter((location) => isIntact(unit, location));
  if (living.length === 0) return;
  const location = world.dice.pick(living);
  if (absorb(unit, location, false, points, false).gutted)
    amend(unit, { locations: unit.condition.locations.with(location, { type: 'destroyed' }) });
  if (troopersOf(unit) === 0) unit.destroyed = true;
}

/** Brings movement, heat sinks and the rest up to date with a unit's damage, as a phase ends. */
export function reassess(world: World, unit: Combatant): void {
  if (world.rules.consciousnessRolls === 'hardest' && unit.condition.crewHits > unit.before.crewHits)
    rollConsciousness(world, unit);
  const { condition, design } = unit;
  if (condition !== unit.before) {
    const movement = design.type === 'mek' ? mekMovement(unit) : undefined;
    amend(unit, {
      ...(movement && {
        ...movement,
        boost: boostOf(unit, movement, unit.mascStrain),
        immobile: condition.shutDown || condition.unconscious,
      }),
      heat: condition.heat.type === 'scale' ? { ...condition.heat, sinks: heatSinks(unit) } : condition.heat,
      crippled: isCrippled(world.rules, unit),
      battleValue: battleValueLeft(unit),
    });
  }
  unit.before = unit.condition;
  unit.damageThisPhase = 0;
  unit.canFall = design.type === 'mek' && !unit.position?.prone;
}
