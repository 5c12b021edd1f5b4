import type { Board } from '../game/board.ts';
import type { Game } from '../game/game.ts';
import { LIMITS } from '../game/limits.ts';
import type { Side } from '../game/request.ts';
import { inArc, sideAt } from '../rules/arcs.ts';
import { chanceOf, HOPELESS } from '../rules/dice.ts';
import type { Gun } from '../rules/guns.ts';
import { attacksOf, isBehindWalls, wallAbsorption, wallShare } from '../rules/impact.ts';
import { type Attack, blowAttack } from '../rules/outcome.ts';
import { singleHit } from '../rules/salvo.ts';
import { BLOCKED, MODIFIER, type Sight, type Sights, sightsOf, TARGET_COVER } from '../rules/sight.ts';
import { gaitModifier, IMMOBILE, proneTargetModifier, sizeModifier } from '../rules/to-hit.ts';
import { hitChance } from './firepower.ts';
import { Networks } from './networks.ts';
import type { Stance } from './stance.ts';

/** Hits on the legs, 8 in 36, strike the cover instead. */
const PAST_COVER = 28 / 36;

/** Quick estimates of what one stance can do to another. */
export class Gunnery {
  readonly #board: Board;
  readonly #game: Game;
  readonly #sights: Sights;
  readonly #visualRange: number;
  #networks?: Networks;

  constructor(game: Game) {
    this.#game = game;
    this.#board = game.board;
    this.#sights = sightsOf(game.board);
    this.#visualRange = game.setting?.visualRange ?? LIMITS.boardHexes;
  }

  sight(from: Stance, to: Stance): Sight {
    return this.#sights.between(from, to);
  }

  side(from: Stance, to: Stance): Side {
    return sideAt(to.degreesOff(this.#board.bearing(to.hex, from.hex)), to.fighter.isVehicle);
  }

  /** The worth that one can expect to wear off the other this round, by fire and by a kick. */
  harm(from: Stance, to: Stance): number {
    const board = this.#board;
    const range = board.distance(from.hex, to.hex);
    const { firepower } = from.fighter;
    if ((range > firepower.longestRange && range > 1) || range > this.#visualRange) return 0;
    if (from.clings || to.clings) return 0;
    const sight = this.#sights.between(from, to);
    if (sight === BLOCKED) return 0;
    const degrees = from.degreesOff(board.bearing(from.hex, to.hex));
    const walled = to.indoors && isBehindWalls(board, from, to);
    const damage = firepower.expected(
      degrees,
      from.hampered,
      range,
      needsFor(from, to, range, sight, walled) - this.#networkBonus(from, to, range),
      from.moveHeat,
      to.fighter.isPlatoon && !walled,
    );
    const landing = walled ? throughWalls(board, to) : hasCover(to, sight) ? PAST_COVER : 1;
    const fire = damage === 0 ? 0 : damage * to.fighter.wear[this.side(from, to)] * to.frailty * landing;
    return range === 1 && !walled && inArc('forward', degrees) ? fire + blowHarm(from, to) : fire;
  }

  /** The guns that `harm` has in mind. */
  guns(from: Stance, to: Stance): Gun[] {
    const { range, sight, needs, walled } = this.#line(from, to);
    if (sight === BLOCKED) return [];
    const degrees = from.degreesOff(this.#board.bearing(from.hex, to.hex));
    return from.fighter.firepower.guns(
      degrees,
      from.hampered,
      range,
      needs,
      from.moveHeat,
      to.fighter.isPlatoon && !walled,
    );
  }

  /** Some guns' shots, each made with probability `likelihood`. */
  attacks(from: Stance, to: Stance, guns: readonly Gun[], likelihood: number): Attack[] {
    const { range, sight, needs } = this.#line(from, to);
    const [side, cover] = [this.side(from, to), hasCover(to, sight)];
    const shots = guns.map((gun) => ({ gun, chance: likelihood * hitChance(gun, range, needs), side, cover }));
    return attacksOf(this.#board, from, to.fighter.unit, to.at, shots);
  }

  /** The kick that `harm` has in mind, if there is one. */
  kick(from: Stance, to: Stance, likelihood: number): Attack[] {
    const board = this.#board;
    const ahead =
      board.distance(from.hex, to.hex) === 1 && inArc('forward', from.degreesOff(board.bearing(from.hex, to.hex)));
    if (!from.fighter.blow || !ahead || isBehindWalls(board, from, to)) return [];
    const table = to.height === 0 ? 'full' : from.altitude > to.altitude ? 'punch' : 'kick';
    return [
      blowAttack(
        likelihood * blowChance(from, to),
        singleHit(Math.ceil(blowDamage(from, to))),
        this.side(from, to),
        table,
      ),
    ];
  }

  #line(from: Stance, to: Stance): { range: number; sight: Sight; needs: number; walled: boolean } {
    const range = this.#board.distance(from.hex, to.hex);
    const sight = this.#sights.between(from, to);
    const walled = isBehindWalls(this.#board, from, to);
    return {
      range,
      sight,
      needs: needsFor(from, to, range, sight, walled) - this.#networkBonus(from, to, range),
      walled,
    };
  }

  #networkBonus(from: Stance, to: Stance, range: number): number {
    if (!from.fighter.isNetworked) return 0;
    this.#networks ??= new Networks(this.#game);
    return this.#networks.bonus(from, to.hex, range);
  }
}

/** Roughly what is left of fire at a unit in a building. */
function throughWalls(board: Board, { hex, fighter }: Stance): number {
  if (!fighter.isTroops) return Math.max(0.1, 1 - wallAbsorption(board, hex) / 9);
  return fighter.isPlatoon ? Math.sign(wallShare(board, hex)) / 6 : wallShare(board, hex);
}

function blowDamage({ fighter: { blow } }: Stance, to: Stance): number {
  const points = blow?.damage ?? 0;
  return to.fighter.isPlatoon ? Math.max(1, Math.floor(points / 10)) * to.frailty : points;
}

function hasCover(to: Stance, sight: Sight): boolean {
  return to.wading || (sight & TARGET_COVER) !== 0;
}

function needsFor(from: Stance, to: Stance, range: number, sight: Sight, walled: boolean): number {
  if (from.submerged !== to.submerged || to.clings) return HOPELESS;
  const ours = from.aim + (sight & MODIFIER);
  if (!to.fighter.isTroops) return ours + to.defence + proneTargetModifier(to.prone, range);
  return ours + (walled ? IMMOBILE : to.defence + sizeModifier(from.fighter.unit.design, to.fighter.unit.design));
}

function blowChance(from: Stance, to: Stance): number {
  const { blow, unit } = from.fighter;
  if (!blow || from.prone || to.clings || from.altitude < to.altitude || from.altitude > to.altitude + to.height)
    return 0;
  return chanceOf(
    unit.piloting +
      blow.modifier +
      gaitModifier(unit.design, from.at.gait) +
      to.defence +
      proneTargetModifier(to.prone, 1),
  );
}

/** A kick that lands may fell the target, and one that misses the kicker. */
function blowHarm(from: Stance, to: Stance): number {
  const chance = blowChance(from, to);
  const [kicker, target] = [from.fighter, to.fighter];
  if (chance === 0) return 0;
  // From above, a kick lands on the torso and the head.
  const wear =
    to.height === 0 ? target.wear.front : from.altitude > to.altitude ? 1.6 * target.wear.front : target.legWear;
  const felled = to.height > 0 ? (1 - chanceOf(target.piloting)) * target.fallCost : 0;
  return Math.max(
    0,
    chance * (blowDamage(from, to) * wear + felled) - (1 - chance) * (1 - chanceOf(kicker.piloting)) * kicker.fallCost,
  );
}
