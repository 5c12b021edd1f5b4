// A unit that walks on makes the two choices that any bot already makes: where to start, and how to move from there.
import type { Game } from '../game/game.ts';
import type { Move, Step } from '../game/orders.ts';
import type { Request } from '../game/request.ts';
import { isPlaced, type PlacedUnit, type Position, type Unit } from '../game/unit.ts';
import { fieldOf } from '../rules/rule-set.ts';
import { Traffic } from '../rules/traffic.ts';
import { positionOnEntry } from '../rules/walk-on.ts';
import type { Decision } from './decision.ts';

export function mustWalkOn(game: Game, { phase, zones }: Request): boolean {
  return phase === 'movement' && zones.some(({ unit }) => !isPlaced(game.unit(unit)));
}

/** `place` answers a deployment in the hexes that are open, and `move` gets the unit as it stands on entering. */
export function walkOn(
  game: Game,
  request: Request,
  place: (deployment: Request) => Decision | undefined,
  move: (unit: PlacedUnit) => Decision | undefined,
): Decision | undefined {
  const field = fieldOf(game);
  const entering = (unit: Unit): ((hex: number, facing: number) => Position | undefined) => {
    const traffic = new Traffic(unit, game.friendsOf(unit), game.enemiesOf(unit));
    return (hex, facing) => positionOnEntry(field, unit, traffic, { hex, facing });
  };
  const zones = request.zones
    .filter(({ unit }) => !isPlaced(game.unit(unit)))
    .map(({ unit, hexes }) => {
      const positionIn = entering(game.unit(unit));
      return { unit, hexes: hexes.filter((hex) => positionIn(hex, 0)) };
    });
  const order = place({ ...request, phase: 'deployment', units: zones.map(({ unit }) => unit), zones })?.order;
  // With no hex to enter by, it waits for another round.
  if (order?.type !== 'deploy') return { order: { type: 'pass', unit: order?.unit ?? zones[0].unit }, candidates: 1 };
  const unit = game.unit(order.unit);
  const position = entering(unit)(order.hex, order.facing);
  return position && move({ ...unit, position });
}

/** The order for some steps from where a unit stands. If the game has it off the board, that is its entry. */
export function moveOf(game: Game, { id, position: { hex, facing } }: PlacedUnit, steps: Step[]): Move {
  return { type: 'move', unit: id, steps, ...(!isPlaced(game.unit(id)) && { entry: { hex, facing } }) };
}
