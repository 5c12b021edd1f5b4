// What a unit can do in the firing phase apart from shooting at a unit.

import { best, sum } from '../game/collections.ts';
import type { Fire } from '../game/orders.ts';
import type { PlacedUnit, Unit } from '../game/unit.ts';
import { chanceOf, needsOf } from '../rules/dice.ts';
import { gunsOf } from '../rules/guns.ts';
import { heatAfter } from '../rules/heat.ts';
import { firingGroups, shotsAtBuilding } from '../rules/shots.ts';
import { BLOCKED } from '../rules/sight.ts';
import type { Briefing } from './briefing.ts';
import { stanceOf } from './briefing.ts';

/** Whether a unit could fire over cover, once a friend spots for it. */
export function firesIndirectly({ field }: Briefing, unit: Unit): boolean {
  return gunsOf(field.rules, unit).some(({ load }) => load.indirect);
}

/** The enemy that is best worth spotting: one that we see, and that friends yet to fire can reach but not see. */
export function targetToSpot(briefing: Briefing, unit: PlacedUnit): number | undefined {
  const {
    game,
    field: { board },
    gunnery,
    fighter,
  } = briefing;
  const batteries = game.friendsOf(unit).filter((friend) => !friend.done && firesIndirectly(briefing, friend));
  const { shutDown, unconscious, breakdowns } = unit.condition;
  if (batteries.length === 0 || shutDown || unconscious || breakdowns?.stunned) return undefined;
  const sees = (from: PlacedUnit, to: PlacedUnit): boolean =>
    gunnery.sight(stanceOf(briefing, from), stanceOf(briefing, to)) !== BLOCKED;
  const worth = (enemy: PlacedUnit): number =>
    fighter(enemy).wear.front *
    sum(batteries, (battery) =>
      sees(battery, enemy)
        ? 0
        : fighter(battery).firepower.ahead(board.distance(battery.position.hex, enemy.position.hex)),
    );
  const target = best(
    game.enemiesOf(unit).filter((enemy) => sees(unit, enemy)),
    worth,
  );
  return target && worth(target) > 0 ? target.id : undefined;
}

/** A volley at a building. */
export interface Bombardment {
  order: Fire;
  damage: number;
  heat: number;
}

/** For each building that the players have named, all that bears on it without a twist or a rise in heat. */
export function bombardments({ field, mission }: Briefing, unit: PlacedUnit): Bombardment[] {
  const { board, rules } = field;
  const { torsoFacing, hex } = unit.position;
  const [group] = firingGroups(rules, unit);
  return mission.buildings(board).flatMap((building) => {
    const volley: Bombardment = {
      order: { type: 'fire', unit: unit.id, torsoFacing, flipArms: false, shots: [], building },
      damage: 0,
      heat: 0,
    };
    for (const { weapon, load, target, roll, facings, flipped } of shotsAtBuilding(field, unit, building)) {
      const gun = group.find((candidate) => candidate.weapon.mount === weapon && candidate.loadIndex === load);
      const chance = chanceOf(needsOf(roll));
      if (
        !gun ||
        chance === 0 ||
        flipped ||
        !(facings & (1 << torsoFacing)) ||
        volley.order.shots.some((shot) => shot.weapon === weapon)
      )
        continue;
      if (gun.load.heat > 0 && (heatAfter(board, unit, unit.position, volley.heat + gun.load.heat) ?? 0) > WARM)
        continue;
      volley.order.shots.push({ weapon, load, target });
      volley.damage += chance * gun.salvos[board.distance(hex, building)].mean;
      volley.heat += gun.load.heat;
    }
    return volley.damage > 0 ? [volley] : [];
  });
}

/** The most heat that costs nothing. */
const WARM = 4;
