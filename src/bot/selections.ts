// Narrows a unit's menu of shots to the sets of them that are worth exact odds.
import { groupBy } from '../game/collections.ts';
import type { Facing } from '../game/hex.ts';
import type { ShotOption } from '../game/request.ts';
import type { PlacedUnit } from '../game/unit.ts';
import { isArmMounted, torsoFacings } from '../rules/arcs.ts';
import type { Gun } from '../rules/guns.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { firingGroups } from '../rules/shots.ts';

/** A shot on the menu, with a quick estimate of its score as the primary target's and as another's. */
export interface PricedShot {
  option: ShotOption;
  gun: Gun;
  primary: number;
  secondary: number;
}

/** Shots that can be fired together. */
export interface Selection {
  torsoFacing: Facing;
  flipArms: boolean;
  /** The target that it is built around. */
  primary: number;
  shots: PricedShot[];
  heat: number;
  value: number;
}

/** For each twist and primary target, the best set of shots at each amount of heat, coolest first. */
export function selectionsOf(rules: RuleSet, unit: PlacedUnit, shots: PricedShot[]): Selection[][] {
  const { facing } = unit.position;
  const postures = torsoFacings(unit, unit.position).map((torsoFacing) => ({ torsoFacing, flipArms: false }));
  if (shots.some(({ option }) => option.flipped)) postures.push({ torsoFacing: facing, flipArms: true });
  const groups = firingGroups(rules, unit);
  const seen = new Set<string>();
  const ladders: Selection[][] = [];
  for (const posture of postures) {
    for (const group of groups) {
      const bearing = shots.filter(
        ({ option, gun }) =>
          option.facings & (1 << posture.torsoFacing) &&
          (!isArmMounted(gun.weapon) || option.flipped === posture.flipArms) &&
          group.includes(gun),
      );
      for (const primary of new Set(bearing.map(({ option }) => option.target))) {
        const choices = choicesOf(bearing, primary);
        const signature = `${primary} ${choices.map((choice) => choice.map((shot) => shots.indexOf(shot)))}`;
        if (seen.has(signature)) continue;
        seen.add(signature);
        ladders.push(ladder({ ...posture, primary, shots: [], heat: 0, value: 0 }, choices));
      }
    }
  }
  return ladders;
}

/** For each weapon, its loads at the primary target or, if it has no useful one, its best other shot. */
function choicesOf(bearing: PricedShot[], primary: number): PricedShot[][] {
  return [...groupBy(bearing, ({ option }) => option.weapon).values()].map((shots) => {
    const onPrimary = shots.filter((shot) => shot.option.target === primary && shot.primary > 0);
    if (onPrimary.length > 0) return onPrimary;
    return shots
      .filter((shot) => shot.option.target !== primary && shot.secondary > 0)
      .sort((a, b) => b.secondary - a.secondary)
      .slice(0, 1);
  });
}

/** A knapsack over heat: every set kept is worth more than all the cooler ones. */
function ladder(empty: Selection, choices: PricedShot[][]): Selection[] {
  let rungs = [empty];
  for (const choice of choices) {
    const grown = [...rungs];
    for (const shot of choice) {
      const value = shot.option.target === empty.primary ? shot.primary : shot.secondary;
      for (const { torsoFacing, flipArms, primary, shots, heat, value: before } of rungs) {
        grown.push({
          torsoFacing,
          flipArms,
          primary,
          shots: [...shots, shot],
          heat: heat + shot.gun.load.heat,
          value: before + value,
        });
      }
    }
    rungs = [];
    for (const rung of grown.sort((a, b) => a.heat - b.heat || b.value - a.value)) {
      if (rungs.length === 0 || rung.value > rungs[rungs.length - 1].value) rungs.push(rung);
    }
  }
  return rungs.filter(({ shots }) => shots.length > 0);
}
