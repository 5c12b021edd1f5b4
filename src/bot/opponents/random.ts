import { groupBy } from '../../game/collections.ts';
import type { Game } from '../../game/game.ts';
import type { Order } from '../../game/orders.ts';
import { Random } from '../../game/random.ts';
import type { Request } from '../../game/request.ts';
import type { PlacedUnit } from '../../game/unit.ts';
import { deploymentElevation } from '../../rules/deployment.ts';
import { Mover } from '../../rules/mover.ts';
import { reachable } from '../../rules/pathfinder.ts';
import { fieldOf } from '../../rules/rule-set.ts';
import { firingGroups } from '../../rules/shots.ts';
import { Traffic } from '../../rules/traffic.ts';
import type { Bans } from '../bans.ts';
import type { Bot, Decision } from '../decision.ts';
import { moveOf, mustWalkOn, walkOn } from '../walk-on.ts';

/** Plays any legal order. */
export class RandomBot implements Bot {
  readonly name = 'random';
  readonly #random: Random;

  constructor(seed: number) {
    this.#random = new Random(seed);
  }

  decide(game: Game, request: Request, bans: Bans): Decision | undefined {
    const pick = (all: Order[]): Decision | undefined => {
      const orders = all.filter((order) => !bans.forbids(game, order));
      return orders.length > 0 ? { order: this.#random.pick(orders), candidates: orders.length } : undefined;
    };
    if (!mustWalkOn(game, request)) return pick(this.#orders(game, request));
    return walkOn(
      game,
      request,
      (zones) => pick(this.#orders(game, zones)),
      (unit) => pick(this.#moves(game, unit)),
    );
  }

  #moves(game: Game, unit: PlacedUnit): Order[] {
    const stands = reachable(
      new Mover(fieldOf(game), unit, new Traffic(unit, game.friendsOf(unit), game.enemiesOf(unit))),
    );
    return [this.#random.pick(stands), this.#random.pick(stands), stands[0]].map((stand) =>
      moveOf(game, unit, stand.steps()),
    );
  }

  #orders(game: Game, request: Request): Order[] {
    const random = this.#random;
    if (request.phase === 'other') return [{ type: 'pass', unit: request.units[0] }];
    const id = random.pick(request.units);
    const unit = game.unit(id);
    const traffic = new Traffic(unit, game.friendsOf(unit), game.enemiesOf(unit));
    switch (request.phase) {
      case 'deployment':
        return (request.zones.find((zone) => zone.unit === id)?.hexes ?? []).flatMap((hex): Order[] => {
          const elevation = deploymentElevation(game.board, unit.design, hex);
          return elevation === undefined || traffic.barsStopping(hex, elevation)
            ? []
            : [{ type: 'deploy', unit: id, hex, facing: random.below(6), elevation }];
        });
      case 'movement':
        return this.#moves(game, game.placed(id));
      case 'firing': {
        const { torsoFacing: facing } = game.placed(id).position;
        const allowed = new Set(
          random.pick(firingGroups(fieldOf(game).rules, game.placed(id))).map(({ weapon }) => weapon.mount),
        );
        const bearing = request.shots.filter(
          (shot) => shot.unit === id && !shot.flipped && shot.facings & (1 << facing) && allowed.has(shot.weapon),
        );
        const chosen = [...groupBy(bearing, ({ weapon }) => weapon).values()]
          .filter(() => random.below(3) > 0)
          .map((options) => random.pick(options));
        return [
          {
            type: 'fire',
            unit: id,
            torsoFacing: facing,
            flipArms: false,
            shots: chosen.map(({ weapon, load, target }) => ({ weapon, load, target })),
          },
        ];
      }
      default:
        return [[], ...request.blows.filter((option) => option.unit === id).map(({ blow }) => [blow])].map((blows) => ({
          type: 'strike',
          unit: id,
          blows,
        }));
    }
  }
}
