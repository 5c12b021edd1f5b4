import type { HitResult } from '../rules/body.ts';
import { amend, type Combatant } from './world.ts';

export type Hit = Omit<HitResult, 'ways' | 'motive'> & { motive?: boolean };

export function isIntact(unit: Combatant, location: number): boolean {
  return unit.condition.locations[location].type === 'intact';
}

/** What one location made of some damage. */
export interface Absorption {
  /** Points that it could not absorb. */
  through: number;
  /** Its structure was damaged. */
  inside: boolean;
  /** It has no structure left. */
  gutted: boolean;
}

/** Marks damage off a location: its armor first, unless the damage comes from within. */
export function absorb(
  unit: Combatant,
  location: number,
  rear: boolean,
  points: number,
  fromWithin: boolean,
): Absorption {
  const state = unit.condition.locations[location];
  if (state.type === 'destroyed') return { through: points, inside: false, gutted: false };
  const face = rear && state.rearArmor !== undefined ? 'rearArmor' : 'armor';
  const onArmor = fromWithin ? 0 : Math.min(points, state[face] ?? 0);
  const onStructure = Math.min(points - onArmor, state.structure);
  const marked = { ...state, [face]: (state[face] ?? 0) - onArmor, structure: state.structure - onStructure };
  amend(unit, { locations: unit.condition.locations.with(location, marked) });
  unit.damageThisPhase += onArmor + onStructure;
  return { through: points - onArmor - onStructure, inside: onStructure > 0, gutted: marked.structure === 0 };
}
