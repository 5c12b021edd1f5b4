import { best } from '../../game/collections.ts';
import type { UnitType } from '../../game/design.ts';
import type { Game } from '../../game/game.ts';
import type { Order } from '../../game/orders.ts';
import type { Request } from '../../game/request.ts';
import { sideStruck } from '../../rules/arcs.ts';
import { needsOf } from '../../rules/dice.ts';
import type { GameReport } from '../game-report.ts';

/** Something that a family can ask for. Each way of looking gives a verdict for every occasion that it sees. */
export interface Behaviour {
  inOrder?(game: Game, request: Request, order: Order): boolean[];
  inResult?(report: GameReport): boolean[];
}

const FAIR_SHOT = 9;
const SHUTDOWN_HEAT = 14;

function flanks(type: UnitType): Behaviour['inOrder'] {
  return (game, { shots }, order) =>
    (order.type === 'fire' ? order.shots : [])
      .filter(({ target }) => game.unit(target).design.type === type)
      .map(({ target }) => shots.find((shot) => shot.unit === order.unit && shot.target === target)?.side !== 'front');
}

/** docs/lab.md says what each counts. */
export const BEHAVIOURS: Record<string, Behaviour> = {
  wins: { inResult: ({ score }) => [score === 1] },
  fires: {
    inOrder: (_, { shots }, order) =>
      shots.some(({ unit, roll }) => unit === order.unit && needsOf(roll) <= FAIR_SHOT)
        ? [order.type === 'fire' && order.shots.length > 0]
        : [],
  },
  kicks: {
    inOrder: (_, { blows }, order) =>
      blows.some(({ unit, blow }) => unit === order.unit && blow.kind.endsWith('kick'))
        ? [order.type === 'strike' && order.blows.some(({ kind }) => kind.endsWith('kick'))]
        : [],
  },
  stays_cool: {
    inOrder: (game, _, order) => {
      const heat = order.type === 'move' ? game.unit(order.unit).condition.heat : undefined;
      return heat?.type === 'scale' ? [heat.level < SHUTDOWN_HEAT] : [];
    },
  },
  guards_rear: {
    inOrder: (game, _, order) => {
      if (order.type !== 'fire') return [];
      const unit = game.placed(order.unit);
      const nearest = best(
        game.enemiesOf(unit),
        ({ position }) => -game.board.distance(position.hex, unit.position.hex),
      );
      return nearest ? [sideStruck(game.board, nearest.position.hex, unit, unit.position) !== 'rear'] : [];
    },
  },
  flanks_vehicles: { inOrder: flanks('vehicle') },
  flanks_meks: { inOrder: flanks('mek') },
};
