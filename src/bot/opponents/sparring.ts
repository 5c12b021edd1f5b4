import { best, groupBy, mean, sum } from '../../game/collections.ts';
import type { Game } from '../../game/game.ts';
import { turnBetween } from '../../game/hex.ts';
import type { Fire, Order } from '../../game/orders.ts';
import type { Request, ShotOption } from '../../game/request.ts';
import type { PlacedUnit } from '../../game/unit.ts';
import { inArc, torsoFacings } from '../../rules/arcs.ts';
import { chanceOf, needsOf } from '../../rules/dice.ts';
import { findGun, gunsOf } from '../../rules/guns.ts';
import { heatLevel } from '../../rules/heat.ts';
import { Mover } from '../../rules/mover.ts';
import { reachable } from '../../rules/pathfinder.ts';
import { firingGroups } from '../../rules/shots.ts';
import type { Stand } from '../../rules/stand.ts';
import { Traffic } from '../../rules/traffic.ts';
import type { Bans } from '../bans.ts';
import { Briefer, type Briefing, combatants, stanceOf } from '../briefing.ts';
import type { Bot, Decision } from '../decision.ts';
import { EFFORTS } from '../effort.ts';
import { facingTheFight } from '../facings.ts';
import { hasYetToMove } from '../replies.ts';
import { Stance } from '../stance.ts';
import { moveOf, mustWalkOn, walkOn } from '../walk-on.ts';
import { completed } from '../weights.ts';
import { RandomBot } from './random.ts';

const BRAVERY = 1.5;
const FALL_SHAME = 100;
const AGGRESSION = 2.5;
const HERDING = 0.7;
const FACING_COSTS = [0, 0, 50, 100];
/** The share of an unmoved enemy's raw damage that it expects, whatever the sight line. */
const UNMOVED = 0.15;
/** What a point of expected damage to or from an enemy that has moved counts for. */
const MOVED = 2;
/** Paid for backing out of range, or farther from it. */
const RETREAT = 500;
const HEAT_ALLOWANCE = 5;

/**
 * A simple doctrine to train against: one unit at a time, always advancing, each as if it fought
 * alone, with only a rough guess at enemies that have yet to move.
 */
export class Sparring implements Bot {
  readonly name = 'sparring';
  readonly #briefer = new Briefer(
    completed({
      name: 'sparring',
      phases: { deployment: {}, movement: {}, firing: {}, physical: {} },
      assumptions: { remnant_worth: 0 },
    }),
    EFFORTS.fast,
  );
  readonly #scatter: RandomBot;

  constructor(seed: number) {
    this.#scatter = new RandomBot(seed);
  }

  decide(game: Game, request: Request, bans: Bans): Decision | undefined {
    if (request.phase === 'other' || request.phase === 'deployment')
      return facingInward(game, this.#scatter.decide(game, request, bans));
    const briefing = this.#briefer.brief(game, request, bans);
    if (mustWalkOn(game, request))
      return walkOn(
        game,
        request,
        (zones) => this.decide(game, zones, bans),
        (unit) => move(briefing, unit),
      );
    const units = request.units.map((id) => game.placed(id));
    if (request.phase === 'movement') return move(briefing, best(units, (unit) => lateness(game, unit)) ?? units[0]);
    const rated = request.phase === 'firing' ? volleys(briefing, units[0]) : blows(request, units[0]);
    const choice = best(
      rated.filter(({ order }) => !bans.forbids(game, order)),
      ({ score }) => score,
    );
    return choice && { order: choice.order, candidates: rated.length };
  }
}

interface Rated {
  order: Order;
  score: number;
}

function facingInward({ board }: Game, decision?: Decision): Decision | undefined {
  if (decision?.order.type !== 'deploy') return decision;

  return { ...decision, order: { ...decision.order, facing: board.facingToward(decision.order.hex, board.centre) } };
}

/** The unit that would take longest to reach the fight moves first. */
function lateness(game: Game, unit: PlacedUnit): number {
  const distances = game.enemiesOf(unit).map(({ position }) => game.board.distance(unit.position.hex, position.hex));
  return Math.min(99, ...distances) / Math.max(0.01, unit.condition.run);
}

function move(briefing: Briefing, unit: PlacedUnit): Decision | undefined {
  const { game, field, bans, gunnery } = briefing;
  const { board } = field;
  const [friends, enemies] = [game.friendsOf(unit), combatants(game.enemiesOf(unit))];
  const mover = new Mover(field, unit, new Traffic(unit, friends, game.enemiesOf(unit)));
  const nearest = best(enemies, ({ position }) => -board.distance(unit.position.hex, position.hex));
  const herd =
    Math.round(mean(friends, ({ position }) => board.row(position.hex)) ?? 0) * board.width +
    Math.round(mean(friends, ({ position }) => board.column(position.hex)) ?? 0);
  const foes = enemies.map((enemy) => ({
    enemy,
    stance: stanceOf(briefing, enemy),
    unmoved: hasYetToMove(briefing, enemy),
  }));
  const rawDamage = (shooter: PlacedUnit, range: number): number =>
    sum(gunsOf(field.rules, shooter), ({ salvos, loadIndex }) => (loadIndex === 0 ? (salvos[range]?.most ?? 0) : 0));
  const points = (from: Stance, to: Stance): number =>
    (MOVED * gunnery.harm(from, to)) / to.fighter.wear[gunnery.side(from, to)];
  const leash = Math.max(
    briefing.fighter(unit).firepower.longestRange,
    nearest ? board.distance(unit.position.hex, nearest.position.hex) : Infinity,
  );
  const score = (stand: Stand): number => {
    const us = new Stance(board, briefing.fighter(unit), stand);
    let [given, taken, distance] = [0, 0, Infinity];
    for (const { enemy, stance, unmoved } of foes) {
      const range = board.distance(stand.hex, stance.hex);
      const closest = Math.max(1, range - Math.max(enemy.condition.run - 1, enemy.condition.jump));
      const ahead = inArc('forward', board.relativeBearing(stand.hex, stand.facing, stance.hex));
      given = Math.max(given, unmoved ? (ahead ? UNMOVED * rawDamage(unit, closest) : 0) : points(us, stance));
      taken += unmoved ? UNMOVED * rawDamage(enemy, closest) : points(stance, us);
      distance = Math.min(distance, range);
    }
    // The roll to stand up is not counted.
    const risk = unit.position.prone ? 0 : mover.risk(stand);
    const turn = nearest ? Math.abs(turnBetween(stand.facing, board.facingToward(stand.hex, nearest.position.hex))) : 0;
    const apart = friends.length > 0 ? board.distance(stand.hex, herd) : 0;
    const shame = FALL_SHAME * (stand.prone ? 0.5 : risk);
    return (
      (1 - risk) * (BRAVERY * given - taken) -
      shame -
      AGGRESSION * (nearest ? distance : 0) -
      HERDING * apart -
      FACING_COSTS[turn] -
      (distance > leash ? RETREAT : 0)
    );
  };
  const order = (stand: Stand): Order => moveOf(game, unit, stand.steps());
  const stands = facingTheFight(board, reachable(mover, { detours: false }), [nearest?.position.hex ?? herd], 2).filter(
    (stand) => !bans.touch(unit.id) || !bans.forbids(game, order(stand)),
  );
  const choice = best(stands, score);
  return choice && { order: order(choice), candidates: stands.length };
}

/** For each twist and single target, the weapons that do most for their heat, up to the allowance. */
function volleys({ game, field, request }: Briefing, unit: PlacedUnit): Rated[] {
  const { heat } = unit.condition;
  const allowance = heat.type === 'scale' ? heat.sinks - heatLevel(unit) + HEAT_ALLOWANCE : Infinity;
  const [allowed] = firingGroups(field.rules, unit);
  const rate = (option: ShotOption): { option: ShotOption; damage: number; heat: number }[] => {
    const gun = findGun(field.rules, unit, option.weapon, option.load);
    const chance = chanceOf(needsOf(option.roll));
    if (!gun || !allowed.includes(gun) || chance <= Math.max(0, 1 - (gun.shotsLeft ?? 10) / 10)) return [];
    const range = game.board.distance(unit.position.hex, game.placed(option.target).position.hex);
    return [{ option, damage: chance * (gun.salvos[range]?.mean ?? 0), heat: gun.load.heat }];
  };
  const byTarget = groupBy(
    request.shots.filter((shot) => shot.unit === unit.id && !shot.flipped).flatMap(rate),
    ({ option }) => option.target,
  );
  return torsoFacings(unit, unit.position).flatMap((torsoFacing) =>
    [[], ...byTarget.values()].map((options) => {
      const order: Fire = { type: 'fire', unit: unit.id, torsoFacing, flipArms: false, shots: [] };
      let [score, spent] = [0, 0];
      for (const {
        option: { weapon, load, target, facings },
        damage,
        heat: cost,
      } of options.toSorted((a, b) => b.damage / (b.heat + 1) - a.damage / (a.heat + 1))) {
        if (
          !(facings & (1 << torsoFacing)) ||
          (cost > 0 && spent + cost > allowance) ||
          order.shots.some((shot) => shot.weapon === weapon)
        )
          continue;
        order.shots.push({ weapon, load, target });
        score += damage;
        spent += cost;
      }
      return { order, score };
    }),
  );
}

/** The hardest blow on average, though it kicks only with better than even odds. */
function blows(request: Request, unit: PlacedUnit): Rated[] {
  const rated = request.blows
    .filter((option) => option.unit === unit.id)
    .map(({ blow, roll, damage }): Rated => {
      const chance = chanceOf(needsOf(roll));
      return {
        order: { type: 'strike', unit: unit.id, blows: [blow] },
        score: blow.kind.endsWith('kick') && chance < 0.5 ? 0 : chance * damage,
      };
    });
  return [{ order: { type: 'strike', unit: unit.id, blows: [] }, score: 0 }, ...rated];
}
