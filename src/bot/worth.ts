import { sum } from '../game/collections.ts';
import type { Weapon } from '../game/design.ts';
import type { Game } from '../game/game.ts';
import type { HitTable, Side } from '../game/request.ts';
import type { Unit } from '../game/unit.ts';
import { type Anatomy, anatomyOf } from '../rules/anatomy.ts';
import { shotsLeft } from '../rules/guns.ts';
import { poolOf } from '../rules/pooled.ts';
import type { Assumptions } from './weights.ts';

/** An ejected crew is worth a shot only when there is nothing better to do. */
const CREW_WORTH = 0.02;
const UNARMED = 0.2;
/** Scales wear so that a fresh Mek's comes to about one over the damage that it takes to kill it. */
const WEAR_SCALE = 0.6;
/** Added to each location's points, as a hit does not stop at the last of them. */
const TYPICAL_HIT = 6;
/** Critical hits come before the structure is gone, so a point of it is worth less than one of armor. */
const STRUCTURE = 0.6;

/** In average units. Armor lost lowers battle value but not firepower, so half of the loss is given back. */
export function worthOf(unit: Unit, parValue: number, { worth_of_arms }: Assumptions): number {
  const { design, condition } = unit;
  if (design.type === 'crew') return CREW_WORTH;
  return ((design.battleValue + condition.battleValue) / 2 / parValue) * armsLeft(unit) ** worth_of_arms;
}

/** What the enemies' worth is multiplied by when little is left of them. It goes by doublings, so that it seldom changes. */
export function bountyOf(game: Game, assumptions: Assumptions): number {
  const total = (ours: boolean): number =>
    sum(game.units.values(), (unit) =>
      (game.teamOf(unit) === game.team) === ours ? worthOf(unit, game.parValue, assumptions) : 0,
    );
  const theirs = total(false);
  return theirs > 0 ? 2 ** Math.max(0, Math.round(Math.log2((assumptions.remnant_worth * total(true)) / theirs))) : 1;
}

/** The share of its firepower that a unit has left. With no weapons it can still kick, draw fire and take a turn. */
export function armsLeft(unit: Unit): number {
  const { design, condition } = unit;
  const value = (weapons: readonly Weapon[]): number => sum(weapons, ({ battleValue }) => battleValue + 1);
  const working = design.weapons.filter(
    ({ mount, loads }) =>
      !condition.deadWeapons.includes(mount) && loads.some(({ ammo }) => !ammo || shotsLeft(unit, ammo) > 0),
  );
  return UNARMED + ((1 - UNARMED) * value(working)) / Math.max(1, value(design.weapons));
}

/** The share of a unit's worth that one point of damage wears away. For a platoon, a point is a trooper. */
export function wearOf(unit: Unit, table: HitTable, side: Side, motiveWorth: number): number {
  const anatomy = anatomyOf(unit);
  if (!anatomy) return 1 / (poolOf(unit) + TYPICAL_HIT);
  const slowing = ((anatomy.motive?.[side].loss ?? 0) * anatomy.exposure(table, side, false).motive) / 36;
  return describedWear(anatomy, table, side) + (WEAR_SCALE * motiveWorth * slowing) / TYPICAL_HIT;
}

function describedWear(anatomy: Anatomy, table: HitTable, side: Side): number {
  const { ways, piercing } = anatomy.exposure(table, side, false);
  return sum(anatomy.members, ({ location, armor, structure, worth, critical }) => {
    // Ammunition makes a location nearly as dear as a vital one.
    const stake = Math.min(1, worth + 2 * critical.kills);
    const along = (face: number): number =>
      ways[location * 2 + face] / (armor[face] + STRUCTURE * structure + TYPICAL_HIT);
    const luck = (piercing[location] * (critical.kills + critical.maims)) / TYPICAL_HIT;
    return (WEAR_SCALE * (stake * (along(0) + along(1)) + luck)) / 36;
  });
}
