import type { Order } from '../game/orders.ts';
import type { PlacedUnit, Unit } from '../game/unit.ts';
import { isPlaced } from '../game/unit.ts';
import type { Briefing } from './briefing.ts';
import type { Decision } from './decision.ts';
import { impatienceOf } from './hunt.ts';
import { survivors } from './passengers.ts';

/** A turn outside the four main phases: stranded passengers get out, an ambush is sprung, and anything else passes. */
export function planMinorTurn(briefing: Briefing): Decision {
  const { game, request, bans } = briefing;
  const leaving = survivors(game, request.stranded ?? []);
  const springing = request.hidden?.find((id) => isTimeToShow(briefing, game.unit(id)));
  const orders: Order[] = [
    ...(leaving.length > 0 ? [{ type: 'unload' as const, units: leaving }] : []),
    ...(springing === undefined ? [] : [{ type: 'reveal' as const, unit: springing }]),
  ];
  const order = orders.find((candidate) => !bans.forbids(game, candidate)) ?? { type: 'pass', unit: request.units[0] };
  return { order, candidates: orders.length + 1 };
}

/** Once an enemy is within good range, or none is coming. */
function isTimeToShow(briefing: Briefing, unit: Unit): boolean {
  const {
    game,
    field: { board },
    fighter,
  } = briefing;
  if (!isPlaced(unit)) return false;
  const { firepower } = fighter(unit);
  const near = ({ position }: PlacedUnit): boolean =>
    firepower.ahead(board.distance(unit.position.hex, position.hex)) >= firepower.peak() / 2;
  return impatienceOf(briefing) > 2 || game.enemiesOf(unit).some(near);
}
