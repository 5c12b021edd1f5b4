import type { Board } from '../game/board.ts';
import { best, mean, sum } from '../game/collections.ts';
import type { Hex } from '../game/hex.ts';
import type { Deploy } from '../game/orders.ts';
import type { Zone } from '../game/request.ts';
import { type Position, restingAt } from '../game/unit.ts';
import { deploymentElevation } from '../rules/deployment.ts';
import { isOverloaded } from '../rules/hazards.ts';
import { Traffic } from '../rules/traffic.ts';
import type { Briefing } from './briefing.ts';
import type { Decision } from './decision.ts';
import { Outlook } from './outlook.ts';
import { Route } from './route.ts';
import { Stance } from './stance.ts';
import { chooseStand } from './standing.ts';

/** A few units say enough of the ground for a whole company. */
const LEADERS = 12;

export function planDeployment(briefing: Briefing): Decision | undefined {
  const {
    game,
    request,
    bans,
    field: { board },
  } = briefing;
  // The slowest goes first, as it can least afford a poor start, and the rest can form on it.
  const zone = best(request.zones, ({ unit }) => -game.unit(unit).condition.run);
  if (!zone) return undefined;
  const unit = game.unit(zone.unit);
  const enemies = game.enemiesOf(unit);
  const traffic = new Traffic(unit, game.friendsOf(unit), enemies);
  const farSide = opposite(board, zone.hexes);
  const order = ({ hex, facing, elevation }: Position): Deploy => ({
    type: 'deploy',
    unit: unit.id,
    hex,
    facing,
    elevation,
  });
  const places = zone.hexes.flatMap((hex) => {
    const elevation = board.contains(hex) ? deploymentElevation(board, unit.design, hex) : undefined;
    if (elevation === undefined || traffic.barsStopping(hex, elevation)) return [];
    // A bridge gives way under a unit that starts on it, just as under one that drives on.
    if (isOverloaded(board, hex, elevation, unit.design.tons + traffic.tonsAt(hex, elevation))) return [];
    const ahead = best(enemies, ({ position }) => -board.distance(hex, position.hex))?.position.hex ?? farSide;
    const place = restingAt(hex, board.facingToward(hex, ahead), elevation);
    return bans.forbids(game, order(place)) ? [] : [place];
  });
  if (places.length === 0) {
    const remark = `I am leaving out my ${unit.design.name}, which has no hex to start in.`;
    return { order: { type: 'pass', unit: unit.id }, candidates: 1, remark };
  }
  const goals = enemies.length > 0 ? enemies.map(({ position }) => position.hex) : [farSide];
  const outlook = new Outlook(briefing, unit, { search: () => goals, rally: rallyPoint(briefing, zone, goals) });
  return chooseStand(briefing, briefing.weights.phases.deployment, outlook, {
    stances: places.map((place) => new Stance(board, briefing.fighter(unit), place)),
    // Water and walls must be got out of, and that calls for a roll.
    risk: ({ hex, elevation }) =>
      elevation < 0 || board.terrain.building[hex] > 0 || board.terrain.swamp[hex] > 0 ? 0.5 : 0,
    order: ({ at }) => order(at),
  });
}

/** Where the force forms up: where all of it can best reach the fight. Once one is down, the rest form on that. */
function rallyPoint(briefing: Briefing, zone: Zone, goals: readonly Hex[]): Hex | undefined {
  const { game, request } = briefing;
  const { board } = game;
  const friends = game.friendsOf(game.unit(zone.unit));
  if (friends.length > 0) return undefined;
  const routes = request.units.slice(0, LEADERS).map((id) => Route.near(briefing, game.unit(id), goals));
  return best(
    zone.hexes.filter((hex) => board.contains(hex)),
    (hex) => -sum(routes, (route) => route.from(hex)),
  );
}

/** Where the enemy will come from, if their zone faces ours. */
function opposite(board: Board, zone: Hex[]): Hex {
  const column = Math.round(board.width - 1 - (mean(zone, (hex) => board.column(hex)) ?? 0));
  const row = Math.round(board.height - 1 - (mean(zone, (hex) => board.row(hex)) ?? 0));
  return row * board.width + column;
}
