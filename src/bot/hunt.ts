// Bringing a game to its end: against an enemy that hides, keeps away or cannot be reached.

import type { PlacedUnit, Unit } from '../game/unit.ts';
import { BLOCKED, sightsOf } from '../rules/sight.ts';
import { chassisOf, groundElevation, isProhibited } from '../rules/terrain.ts';
import { eyeOf } from '../rules/to-hit.ts';
import type { Briefing } from './briefing.ts';
import type { Source } from './route.ts';
import { NO_WAY, Route } from './route.ts';

/** Each hex of range beyond a close one counts as this many movement points, so that a nearer vantage is worth the walk. */
const RANGE_COST = 3;
const CLOSE = 3;

/** Rounds of stand-off. Late in a game, trading a few points at long range is as much one as trading none. */
export function impatienceOf({ game, weights }: Briefing): number {
  const { patience, long_game, sting } = weights.assumptions;
  // Being shot at with no reply is worse than any stand-off.
  const stung = game.lastBlood > game.lastBloodDrawn ? sting * (game.round - game.lastBloodDrawn - 1) : 0;
  return Math.max(0, stung, game.round - game.lastBlood - patience, (game.round - long_game) / 2);
}

/** The hexes from which a unit would have a shot at one of some enemies, each with the cost of its range. */
export function vantagesOn(
  { field: { board }, fighter }: Briefing,
  unit: Unit,
  enemies: readonly PlacedUnit[],
): Source[] {
  const chassis = chassisOf(unit.design);
  const sights = sightsOf(board);
  const reach = fighter(unit).firepower.longestRange;
  const targets = enemies.map(({ design, position }) => eyeOf(design, position));
  const sources: Source[] = [];
  for (let hex = 0; hex < board.size; hex++) {
    let range = Infinity;
    const eye = { hex, elevation: groundElevation(board, chassis, hex), height: chassis.height };
    for (const target of targets) {
      const distance = board.distance(hex, target.hex);
      if (distance > 0 && distance <= reach && distance < range && sights.between(eye, target) !== BLOCKED)
        range = distance;
    }
    if (range <= reach && !isProhibited(board, chassis, hex))
      sources.push({ hex, cost: RANGE_COST * Math.max(0, range - CLOSE) + range });
  }
  return sources;
}

/** Rounds with nothing damaged, after which we ask whether anything can be. */
const DEADLOCK = 8;

/** Whether no unit of ours can get to a hex with a shot at an enemy, and no enemy has hurt us for a long time. */
export function isDeadlocked(briefing: Briefing): boolean {
  const { game } = briefing;
  const ours = game.onBoard().filter(({ owner }) => owner === game.player);
  if (game.round - game.lastBlood < DEADLOCK || ours.length === 0 || game.enemiesOf(ours[0]).length === 0) return false;
  return ours.every((unit) => {
    const vantages = vantagesOn(briefing, unit, game.enemiesOf(unit)).map(({ hex }) => hex);
    const distance = Route.into(briefing, unit, vantages).from(unit.position.hex);
    return distance >= (briefing.fighter(unit).pace > 0 ? NO_WAY : 1);
  });
}
