import { best } from '../game/collections.ts';
import { isTroops } from '../game/design.ts';
import type { Hex } from '../game/hex.ts';
import type { Move, Step } from '../game/orders.ts';
import { isPlaced, type PlacedUnit } from '../game/unit.ts';
import { Mover } from '../rules/mover.ts';
import { reachable } from '../rules/pathfinder.ts';
import { ramsFrom } from '../rules/rams.ts';
import { Stand } from '../rules/stand.ts';
import { Traffic } from '../rules/traffic.ts';
import { slidersOf } from './behavior.ts';
import { type Briefing, combatants } from './briefing.ts';
import type { Decision } from './decision.ts';
import { NO_WATCH } from './decision.ts';
import { planDeployment } from './deployment.ts';
import { rescaled } from './drives.ts';
import { facingTheFight } from './facings.ts';
import { flightPath } from './flight.ts';
import { onErrand } from './mission.ts';
import { Outlook } from './outlook.ts';
import { landingsFrom } from './passengers.ts';
import type { Scouting } from './scouting.ts';
import { Stance } from './stance.ts';
import type { Places } from './standing.ts';
import { chooseStand } from './standing.ts';
import { dislodgeChance, isSwarmed, swarmToll } from './swarms.ts';
import type { Coordinator } from './tactics/coordinator.ts';
import { moveOf, mustWalkOn, walkOn } from './walk-on.ts';

export function planMove(briefing: Briefing, coordinator: Coordinator, scouting: Scouting): Decision | undefined {
  const { game, request, watch } = briefing;
  const move = (unit: PlacedUnit): Decision | undefined => planFor(briefing, unit, coordinator, scouting);
  if (mustWalkOn(game, request)) {
    // A deployment is no order to fall back on in this phase.
    const placing = { isUp: () => watch.isUp(), offer: NO_WATCH.offer };
    return walkOn(game, request, (zones) => planDeployment({ ...briefing, request: zones, watch: placing }), move);
  }
  const ready = request.units.map((id) => game.unit(id)).filter(isPlaced);
  const unit = best(ready, (candidate) => -gainFromWaiting(briefing, candidate));
  return unit && move(unit);
}

function planFor(
  briefing: Briefing,
  unit: PlacedUnit,
  coordinator: Coordinator,
  scouting: Scouting,
): Decision | undefined {
  const { game, bans, field, mission, weights } = briefing;
  const mover = new Mover(field, unit, new Traffic(unit, game.friendsOf(unit), game.enemiesOf(unit)));
  const errand = mission.errandOf(game, unit);
  const leaving =
    errand?.leaves && isPlaced(game.unit(unit.id)) && errand.hexes.includes(unit.position.hex) && mover.canFlee();
  const steps =
    unit.position.velocity === undefined
      ? leaving
        ? (['flee'] satisfies Step[])
        : undefined
      : flightPath(field.board, unit);
  const bound: Move | undefined = steps && { type: 'move', unit: unit.id, steps };
  if (bound && !bans.forbids(game, bound)) return { order: bound, candidates: 1 };

  const search = (): Hex[] => [scouting.goalFor(game, unit)];
  const outlook = new Outlook(briefing, unit, {
    search,
    errand: errand?.hexes,
    buildings: mission.buildings(field.board),
  });
  const force = coordinator.assignmentOf(briefing, unit);
  const columns = rescaled(
    rescaled(weights.phases.movement, force && weights.rescales[force.tactic]),
    slidersOf(mission.behavior),
  );
  const decision = chooseStand(
    briefing,
    errand ? onErrand(columns, errand, briefing.fighter(unit)) : columns,
    outlook,
    placesOf(briefing, mover, outlook),
  );
  return decision && { ...decision, force };
}

function placesOf(briefing: Briefing, mover: Mover, { goals, isRoundabout }: Outlook): Places<Stand> {
  const {
    game,
    bans,
    effort,
    field: { board },
  } = briefing;
  const { unit } = mover;
  const refused = bans.touch(unit.id);

  const all = reachable(mover, { banned: bans.edgesClosedTo(game, unit.id) });
  // A unit whose way does not lead at the enemy needs its other facings.
  const stands = refused || isRoundabout ? all : facingTheFight(board, all, goals, effort.facings);
  const fighter = briefing.fighter(unit);
  const targets = game.enemiesOf(unit).filter(({ design }) => !isTroops(design));
  const stances = [
    ...stands.map((stand) => new Stance(board, fighter, stand)),
    ...ramsFrom(mover, all, targets).map((ram) =>
      Object.assign(new Stance(board, fighter, new Stand(ram.waits)), { ram }),
    ),
    ...landingsFrom(
      briefing,
      mover,
      stands,
      game.enemiesOf(unit).map(({ position }) => position.hex),
    ),
  ];
  if (isSwarmed(game, unit)) {
    const swerve = mover.shakeOff();
    if (typeof swerve !== 'string') stances.push(new Stance(board, fighter, swerve));
    for (const stance of stances) {
      const shakes = stance.at.gait === 'jump' || stance.at.step === 'shake_off';
      stance.toll = swarmToll(fighter, shakes ? dislodgeChance(fighter) : 0);
    }
  }
  const order = ({ at, ram, passenger }: Stance<Stand>): Move => {
    const target = ram?.target.id ?? passenger;
    return { ...moveOf(game, unit, (ram?.stand ?? at).steps()), ...(target !== undefined && { target }) };
  };
  return {
    stances: refused ? stances.filter((stance) => !bans.forbids(game, order(stance))) : stances,
    risk: ({ at, ram }) => mover.risk(ram?.stand ?? at),
    order,
  };
}

/** A unit gains by moving late if it is worth much, has many places to go, and is near the enemy. */
function gainFromWaiting({ game, field, fighter, weights }: Briefing, unit: PlacedUnit): number {
  const { wait_worth, wait_mobility, wait_nearness } = weights.assumptions;
  const { run, jump, immobile } = unit.condition;
  const mobility = immobile ? 0 : Math.max(run, 1.5 * jump) * (unit.position.prone ? 0.3 : 1);
  const nearest = Math.min(
    99,
    ...combatants(game.enemiesOf(unit)).map(({ position }) => field.board.distance(unit.position.hex, position.hex)),
  );
  return (fighter(unit).worth ** wait_worth * mobility ** wait_mobility) / (4 + nearest) ** wait_nearness;
}
