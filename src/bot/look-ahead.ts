import { best } from '../game/collections.ts';
import type { PlacedUnit } from '../game/unit.ts';
import { restingAt } from '../game/unit.ts';
import type { Briefing } from './briefing.ts';
import type { Encounter } from './encounter.ts';
import { stancesOpenTo } from './replies.ts';
import type { Stance } from './stance.ts';

/** The best trade that a unit could make next round from a stand, with each enemy closing on it. */
export function nextRound(briefing: Briefing, stance: Stance, encounters: readonly Encounter[]): number {
  const {
    gunnery,
    field: { board },
  } = briefing;
  const at = (from: Stance): PlacedUnit => ({
    ...from.fighter.unit,
    position: { ...restingAt(from.hex, from.at.facing, from.elevation), prone: from.prone },
  });
  const near = encounters
    .map(({ likeliest }) => likeliest.stance)
    .filter((enemy) => board.distance(enemy.hex, stance.hex) < 20);
  if (near.length === 0) return 0;
  const enemies = near.map((enemy) => {
    const facing = {
      ...at(enemy),
      position: { ...at(enemy).position, facing: board.facingToward(enemy.hex, stance.hex) },
    };
    return (
      best(
        stancesOpenTo(briefing, facing, enemy.fighter),
        (next) =>
          gunnery.harm(next, stance) - 0.5 * gunnery.harm(stance, next) - 0.005 * board.distance(next.hex, stance.hex),
      ) ?? enemy
    );
  });
  let top = -Infinity;
  for (const next of stancesOpenTo(briefing, at(stance), stance.fighter)) {
    let [given, taken] = [0, 0];
    for (const enemy of enemies) {
      given = Math.max(given, gunnery.harm(next, enemy));
      taken += gunnery.harm(enemy, next);
    }
    top = Math.max(top, given - taken);
  }
  return top === -Infinity ? 0 : top;
}
