import { best } from '../game/collections.ts';
import { isTroops } from '../game/design.ts';
import type { Move } from '../game/orders.ts';
import { isPlaced, type PlacedUnit } from '../game/unit.ts';
import { Mover } from '../rules/mover.ts';
import { type EdgeBan, reachable } from '../rules/pathfinder.ts';
import { ramsFrom } from '../rules/rams.ts';
import { Stand } from '../rules/stand.ts';
import { Traffic } from '../rules/traffic.ts';
import { type Briefing, combatants } from './briefing.ts';
import type { Decision } from './decision.ts';
import { facingTheFight } from './facings.ts';
import { Outlook } from './outlook.ts';
import { Stance } from './stance.ts';
import { chooseStand } from './standing.ts';

export function planMove(briefing: Briefing): Decision | undefined {
  const { game, request, bans, field } = briefing;
  const ready = request.units.map((id) => game.unit(id)).filter(isPlaced);
  const unit = best(ready, (candidate) => -gainFromWaiting(briefing, candidate));
  if (!unit) return undefined;
  const mover = new Mover(field, unit, new Traffic(unit, game.friendsOf(unit), game.enemiesOf(unit)));
  const bannedEdge: EdgeBan = (hex, way) => bans.forbidsEdge(game, unit.id, hex, way);
  const stands = reachable(mover, {
    banned: bans.touch(unit.id) ? bannedEdge : undefined,
    detours: briefing.effort.detours,
  });
  const { board } = field;
  const centre = (board.height >> 1) * board.width + (board.width >> 1);
  const fighter = briefing.fighter(unit);
  const outlook = new Outlook(briefing, unit, centre);
  const targets = game.enemiesOf(unit).filter(({ design }) => !isTroops(design));
  const stances = [
    ...(bans.touch(unit.id) ? stands : facingTheFight(board, stands, outlook.goals, briefing.effort.facings)).map(
      (stand) => new Stance(board, fighter, stand),
    ),
    ...ramsFrom(mover, stands, targets).map((ram) =>
      Object.assign(new Stance(board, fighter, new Stand(ram.waits)), { ram }),
    ),
  ];
  const order = ({ at, ram }: Stance<Stand>): Move => ({
    type: 'move',
    unit: unit.id,
    steps: (ram?.stand ?? at).steps(),
    ...(ram && { target: ram.target.id }),
  });
  return chooseStand(briefing, 'movement', outlook, {
    stances: bans.touch(unit.id) ? stances.filter((stance) => !bans.forbids(game, order(stance))) : stances,
    risk: ({ at, ram }) => mover.risk(ram?.stand ?? at),
    order,
  });
}

/** A unit gains by moving late if it is worth much, has many places to go, and is near the enemy. */
function gainFromWaiting({ game, field, fighter }: Briefing, unit: PlacedUnit): number {
  const { run, jump, immobile } = unit.condition;
  const mobility = immobile ? 0 : Math.max(run, 1.5 * jump) * (unit.position.prone ? 0.3 : 1);
  const nearest = Math.min(
    99,
    ...combatants(game.enemiesOf(unit)).map(({ position }) => field.board.distance(unit.position.hex, position.hex)),
  );
  return (Math.sqrt(fighter(unit).worth) * mobility) / (4 + nearest);
}
