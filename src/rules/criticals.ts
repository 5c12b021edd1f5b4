import { sum } from '../game/collections.ts';
import type { Location, Part } from '../game/design.ts';
import type { Unit } from '../game/unit.ts';
import { bodyPlan } from './body.ts';
import { ROLLS, WAYS } from './dice.ts';
import type { RuleSet } from './rule-set.ts';
import { rulesOf } from './rule-set.ts';
import { systemsOf } from './systems.ts';

export const LETHAL_ENGINE_HITS = 3;

/** What a Mek's critical roll does in a location: so many slots hit, or the limb or head blown off. */
export function criticalEffect(unit: Unit, location: number, roll: number): number | 'blown_off' {
  if (roll < 12) return roll < 8 ? 0 : roll < 10 ? 1 : 2;
  const plan = bodyPlan(unit.design);
  return location === plan?.head || plan?.arms.includes(location) || plan?.legs.includes(location) ? 'blown_off' : 3;
}

export function slotsLeft({ design, condition }: Unit, part: number): number {
  return design.parts[part].slots - Math.min(design.parts[part].slots, condition.partHits[part]);
}

/** The indices of the parts in a location that can still be hit. */
export function exposedParts(unit: Unit, location: number): number[] {
  const exposed: number[] = [];
  unit.design.parts.forEach((part, index) => {
    if (part.location === location && slotsLeft(unit, index) > 0) exposed.push(index);
  });
  return exposed;
}

/** Critical hits pass inward from a location with nothing left to hit. */
export function criticalLocation(unit: Unit, location: number): number {
  const { transfer } = unit.design.locations[location];
  return transfer === undefined || exposedParts(unit, location).length > 0
    ? location
    : criticalLocation(unit, transfer);
}

/** The damage that a hit on a part sets off inside the unit. */
export function explosionOf({ design, condition }: Unit, { kind, mount }: Part): number {
  if (kind === 'weapon') {
    const weapon = design.weapons.find((candidate) => candidate.mount === mount);
    return weapon && !condition.deadWeapons.includes(weapon.mount) ? (weapon.explosion ?? 0) : 0;
  }
  const bin = kind === 'ammo' ? design.bins.findIndex((candidate) => candidate.mount === mount) : -1;
  return bin < 0 ? 0 : (design.bins[bin].explosion ?? 0) * condition.shots[bin];
}

/** Whether losing a location destroys the unit: outright, or by taking too much of its engine. */
export function isVital(unit: Unit, location: number): boolean {
  if (unit.design.locations[location].transfer === undefined) return true;
  const engine = sum(exposedParts(unit, location), (part) =>
    unit.design.parts[part].kind === 'engine' ? slotsLeft(unit, part) : 0,
  );
  return engine > 0 && systemsOf(unit).engineHits + engine >= LETHAL_ENGINE_HITS;
}

/** The part of an explosion that strikes a Mek's structure. */
export function cappedBlast({ explosionCap: cap }: RuleSet, { cased }: Location, blast: number): number {
  return cap ? Math.min(blast, cased ? cap.cased : cap.bare) : blast;
}

function explosionKills(unit: Unit, location: number, damage: number): boolean {
  if (unit.design.autoEjects) return true;
  const state = unit.condition.locations[location];
  const left = damage - (state.type === 'intact' ? state.structure : 0);
  if (left < 0) return false;
  const { transfer, cased } = unit.design.locations[location];
  return isVital(unit, location) || (!cased && transfer !== undefined && explosionKills(unit, transfer, left));
}

/** The odds of one critical roll in a location. */
export interface CriticalOdds {
  /** Slots hit, on average. */
  hits: number;
  kills: number;
  /** The location is blown off. */
  severs: number;
  /** A vehicle's engine is hit. */
  stops: number;
  /** The share of its worth that a vehicle that lives loses, on average. */
  maims: number;
}

export function criticalOdds(unit: Unit, struck: number): CriticalOdds {
  const location = criticalLocation(unit, struck);
  const rules = rulesOf(unit);
  let [slots, deadly, engine] = [0, 0, 0];
  for (const index of exposedParts(unit, location)) {
    const part = unit.design.parts[index];
    const blast = cappedBlast(rules, unit.design.locations[location], explosionOf(unit, part));
    const left = slotsLeft(unit, index);
    slots += left;
    if (part.kind === 'cockpit' || (blast > 0 && explosionKills(unit, location, blast))) deadly += left;
    if (part.kind === 'engine') engine += left;
  }
  const spare = LETHAL_ENGINE_HITS - 1 - systemsOf(unit).engineHits;
  const odds = { hits: 0, kills: 0, severs: 0, stops: 0, maims: 0 };
  for (const roll of ROLLS) {
    const effect = criticalEffect(unit, struck, roll);
    const chance = WAYS[roll] / 36;
    if (effect === 'blown_off') {
      odds.severs += chance;
    } else if (effect > 0) {
      odds.hits += chance * Math.min(effect, slots);
      odds.kills += chance * (1 - survives(effect, slots, deadly, engine, spare));
    }
  }
  return odds;
}

/** The chance that so many draws take no deadly slot, and no more engine slots than can be spared. */
function survives(draws: number, slots: number, deadly: number, engine: number, spare: number): number {
  if (spare < 0) return 0;
  if (draws === 0 || slots === 0) return 1;
  const harmless = slots - deadly - engine;
  const afterHarmless = harmless > 0 ? harmless * survives(draws - 1, slots - 1, deadly, engine, spare) : 0;
  const afterEngine = engine > 0 ? engine * survives(draws - 1, slots - 1, deadly, engine - 1, spare - 1) : 0;
  return (afterHarmless + afterEngine) / slots;
}
