import type { Board } from '../game/board.ts';
import { best, mean, sum } from '../game/collections.ts';
import { type Hex, OFF_BOARD, turned } from '../game/hex.ts';
import { isPlaced, type Unit } from '../game/unit.ts';
import { type Crossings, crossingsOf } from '../rules/crossing.ts';
import { heatAfter } from '../rules/heat.ts';
import { BLOCKED, MODIFIER } from '../rules/sight.ts';
import { chassisOf } from '../rules/terrain.ts';
import { movementModifier, terrainModifier } from '../rules/to-hit.ts';
import { type Briefing, combatants } from './briefing.ts';
import { effectOf } from './effects.ts';
import { facingError } from './facings.ts';
import type { StandFacts } from './features/basis.ts';
import { ENGAGED } from './features/heat.ts';
import type { Glance, Survey } from './features/position.ts';
import { Line } from './line.ts';
import { ramTrade } from './ramming.ts';
import { type Friend, friendOf, type Opponent, opponentOf, type Reply } from './replies.ts';
import { routeDistances } from './route.ts';
import type { Stance } from './stance.ts';

/** How one enemy and one of our stances stand to each other, averaged over its replies. */
interface Encounter {
  opponent: Opponent;
  given: number;
  taken: number;
  added: number;
  likeliest: Reply;
  /** The chance of each reply. Kept only for a survey. */
  chances: number[];
}

/** A stand that has been looked at closely. */
export interface Prospected<S extends Stance> {
  stance: S;
  glance: Glance;
  survey: Survey;
  encounters: Encounter[];
}

/** The battle as it bears on where one of our units should stand. */
export class Outlook {
  readonly opponents: Opponent[];
  readonly #briefing: Briefing;
  readonly #board: Board;
  readonly #unit: Unit;
  readonly #crossings: Crossings;
  readonly #friends: Friend[];
  /** The enemies' hexes, or where to head for while there are none. */
  readonly goals: Hex[];
  readonly #route: Uint16Array;
  readonly #lull: number;
  readonly #line: Line;
  /** Scratch space for one enemy's replies. */
  readonly #harms: { given: Float64Array; taken: Float64Array; odds: Float64Array };

  /** `fallback` is where to head for while no enemy is on the board. */
  constructor(briefing: Briefing, unit: Unit, fallback: Hex) {
    const { game, field, effort } = briefing;
    this.#briefing = briefing;
    this.#board = field.board;
    this.#unit = unit;
    this.#crossings = crossingsOf(field.board, chassisOf(unit.design));
    this.#friends = game
      .friendsOf(unit)
      .filter(({ design }) => design.type !== 'crew')
      .map((friend) => friendOf(briefing, friend));
    const here = isPlaced(unit) ? friendOf(briefing, unit).stance : undefined;
    this.opponents = combatants(game.enemiesOf(unit)).map((enemy) => opponentOf(briefing, enemy, this.#friends, here));
    this.goals = this.opponents.length > 0 ? this.opponents.map(({ unit: enemy }) => enemy.position.hex) : [fallback];
    this.#route = routeDistances(field.board, unit, this.goals);
    const enemies = this.opponents.map(({ unit: enemy }) => briefing.fighter(enemy));
    this.#line = new Line(field.board, briefing.fighter(unit), this.#friends, enemies, (hex) => this.#nearest(hex));
    this.#lull = Math.max(game.round - game.lastBlood, (game.round - LONG_GAME) / 2);
    const scratch = (): Float64Array => new Float64Array(effort.surveyReplies);
    this.#harms = { given: scratch(), taken: scratch(), odds: scratch() };
  }

  /** `risk` is the chance of a mishap on the way there. */
  glance(stance: Stance, risk: number): Glance {
    const replies = this.#briefing.effort.glanceReplies;
    return this.#sumUp(
      stance,
      risk,
      this.opponents.map((opponent) => this.#encounter(stance, opponent, replies, false)),
    );
  }

  prospect<S extends Stance>(stance: S, risk: number): Prospected<S> {
    const encounters = this.opponents.map((opponent) => this.#encounter(stance, opponent, Infinity, true));
    return {
      stance,
      glance: this.#sumUp(stance, risk, encounters),
      survey: this.#survey(stance, encounters),
      encounters,
    };
  }

  /** Adds exact damage odds, with each enemy in its likeliest reply. */
  facts({ stance, glance, survey, encounters }: Prospected<Stance>): StandFacts {
    const { gunnery } = this.#briefing;
    const { ram } = stance;
    const prey = ram
      ? encounters.find(({ opponent }) => opponent.unit === ram.target)
      : best(encounters, ({ given }) => given);
    const mark = prey?.likeliest.stance;
    const guns = mark && !ram ? gunnery.guns(stance, mark) : [];
    const ours = ram
      ? [ram.given]
      : mark
        ? [...gunnery.attacks(stance, mark, guns, 1), ...gunnery.kick(stance, mark, 1)]
        : [];
    const theirs = encounters.flatMap(({ likeliest: { stance: enemy, elsewhere } }) => {
      const onUs = gunnery.harm(enemy, stance) ** 2;
      if (onUs === 0) return [];
      // It fires once, and at us only as far as we are its best target.
      const likelihood = onUs / (onUs + elsewhere ** 2);
      return [
        ...gunnery.attacks(enemy, stance, gunnery.guns(enemy, stance), likelihood),
        ...gunnery.kick(enemy, stance, likelihood),
      ];
    });
    const us = { ...this.#unit, canFall: this.#unit.design.type === 'mek' && !stance.prone };
    return {
      glance,
      survey,
      warmth: {
        heat: heatAfter(
          this.#board,
          us,
          stance.at,
          sum(guns, ({ load }) => load.heat),
        ),
        fighter: stance.fighter,
        engaged: glance.nearest <= ENGAGED,
      },
      given: prey && mark && ours.length > 0 ? [effectOf(prey.opponent.unit, mark.fighter, ours)] : [],
      taken: [effectOf(us, stance.fighter, ram ? [...theirs, ram.recoil] : theirs)],
    };
  }

  /** An enemy that has yet to move sees where we stand first, and leans to the replies that suit it. */
  #encounter(stance: Stance, opponent: Opponent, most: number, keepChances: boolean): Encounter {
    const {
      gunnery,
      weights: { assumptions },
    } = this.#briefing;
    const { replies } = opponent;
    const { given, taken, odds } = this.#harms;
    const count = Math.min(most, replies.length);
    let likeliest = 0;
    for (let index = 0; index < count; index++) {
      const reply = replies[index];
      given[index] = gunnery.harm(stance, reply.stance);
      taken[index] = gunnery.harm(reply.stance, stance);
      const blocked = reply.stance.hex === stance.hex && !opponent.committed;
      odds[index] = blocked
        ? -1
        : reply.merit + Math.max(taken[index], reply.elsewhere) - assumptions.reply_caution * given[index];
      if (odds[index] > odds[likeliest]) likeliest = index;
    }
    const top = odds[likeliest];
    const encounter: Encounter = {
      opponent,
      given: 0,
      taken: 0,
      added: 0,
      likeliest: replies[likeliest],
      chances: NO_CHANCES,
    };
    let total = 0;
    for (let index = 0; index < count; index++) {
      const weight = index === likeliest ? 1 : Math.exp((odds[index] - top) / assumptions.reply_temperature);
      odds[index] = weight;
      total += weight;
      encounter.given += weight * given[index];
      encounter.taken += weight * taken[index];
      encounter.added += weight * Math.max(0, taken[index] - replies[index].elsewhere);
    }
    encounter.given /= total;
    encounter.taken /= total;
    encounter.added /= total;
    if (keepChances) encounter.chances = replies.map((_, index) => odds[index] / total);
    return encounter;
  }

  #nearest(hex: Hex): number {
    let nearest = Infinity;
    for (const goal of this.goals) nearest = Math.min(nearest, this.#board.distance(hex, goal));
    return nearest;
  }

  #sumUp(stance: Stance, risk: number, encounters: Encounter[]): Glance {
    const board = this.#board;
    let bestFire = 0;
    let secondFire = 0;
    let threat = 0;
    let addedThreat = 0;
    const nearest = this.#nearest(stance.hex);
    for (const { given, taken, added } of encounters) {
      secondFire = Math.max(secondFire, Math.min(given, bestFire));
      bestFire = Math.max(bestFire, given);
      threat += taken;
      addedThreat += added;
    }

    const { fighter, ram } = stance;
    const trade = ram && ramTrade(ram, fighter, this.#briefing.fighter(ram.target));
    return {
      // A unit that falls on the way does not get its shot.
      bestFire: (trade?.given ?? bestFire) * (1 - risk),
      secondFire: ram ? 0 : secondFire,
      threat,
      addedThreat,
      movementModifier: movementModifier(stance.at),
      // A mishap that is certain is a bridge or a roof giving way, or worse.
      mishapCost: (risk < 1 ? risk * fighter.fallCost : RUIN * fighter.worth) + (trade?.taken ?? 0),
      prone: fighter.unit.design.type === 'mek' ? stance.prone : undefined,
      lead: this.#line.lead(nearest),
      nearest,
      strength: fighter.strength,
      worth: fighter.worth,
      routeDistance: this.#route[stance.hex],
      lull: this.#lull,
      facingError: fighter.isTroops ? undefined : facingError(board, stance.hex, stance.at.facing, this.goals),
      friendDistance: this.#line.distanceFrom(stance.hex),
    };
  }

  /** The share of the three hexes ahead that are easy to move into. */
  #room({ hex, at, elevation }: Stance): number {
    const easy = (turn: number): number =>
      1 / (this.#crossings.from(hex, elevation, turned(at.facing, turn), true, elevation)?.cost ?? Infinity);
    return (2 * easy(0) + easy(-1) + easy(1)) / 4;
  }

  #survey(stance: Stance, encounters: Encounter[]): Survey {
    const { gunnery } = this.#briefing;
    const survey: Survey = {
      shooters: 0,
      targets: 0,
      behindUs: 0,
      behindThem: 0,
      overlooked: 0,
      cover: undefined,
      rangeSpread: 0,
      rangeFit: 0,
      heightAdvantage: 0,
      support: 0,
      fireAhead: 0,
      threatAhead: 0,
      flankThreat: 0,
      room: this.#room(stance),
    };
    const prey = best(encounters, ({ given }) => given);
    let [seen, cover] = [0, 0];
    const ranges = encounters.map((encounter) => {
      let range = 0;
      encounter.chances.forEach((chance, index) => {
        const { stance: enemy, exposure } = encounter.opponent.replies[index];
        const share = chance / encounters.length;
        range += chance * this.#board.distance(stance.hex, enemy.hex);
        survey.heightAdvantage += share * (stance.altitude - enemy.altitude);
        const sight = chance < NEGLIGIBLE ? BLOCKED : gunnery.sight(enemy, stance);
        if (sight === BLOCKED) return;
        seen += share;
        cover += share * (sight & MODIFIER);
        if (stance.altitude > enemy.altitude) survey.overlooked += share;
        if (gunnery.harm(enemy, stance) > 0) {
          survey.shooters += share;
          if (gunnery.side(enemy, stance) === 'rear') survey.behindUs = (survey.behindUs ?? 0) + share;
        }
        if (gunnery.harm(stance, enemy) > 0) {
          survey.targets += share;
          if (gunnery.side(stance, enemy) === 'rear') survey.behindThem += share;
          if (encounter === prey) survey.support += chance * exposure;
        }
      });
      return range;
    });
    encounters.forEach(({ likeliest: { stance: enemy } }, index) => {
      const [us, them] = [stance.fighter, enemy.fighter];
      // Next round each can close by about a walk.
      const range = Math.max(1, Math.round(ranges[index] - (us.pace + them.pace) / 2));
      survey.fireAhead = Math.max(survey.fireAhead, us.firepower.ahead(range) * them.wear.front);
      survey.threatAhead += (them.firepower.ahead(range) * us.wear.front) / Math.sqrt(1 + this.#friends.length);
      const behind = this.#board.neighbour(stance.hex, turned(stance.at.facing, 3));
      const reaches = behind !== OFF_BOARD && this.#board.distance(enemy.hex, behind) <= them.pace;
      if (reaches)
        survey.flankThreat =
          (survey.flankThreat ?? 0) + them.firepower.ahead(1) * Math.max(0, us.wear.rear - us.wear.front);
    });
    const middle = mean(ranges, (range) => range) ?? 0;
    survey.rangeSpread = Math.sqrt(mean(ranges, (range) => (range - middle) ** 2) ?? 0);
    const { firepower } = stance.fighter;
    survey.rangeFit =
      ranges.length > 0 && firepower.peak() > 0
        ? firepower.ahead(Math.round(Math.min(...ranges))) / firepower.peak()
        : 0;
    if (stance.fighter.isTroops) Object.assign(survey, { behindUs: undefined, flankThreat: undefined });
    if (seen > 0) survey.cover = cover / seen + terrainModifier(this.#board, stance);
    return survey;
  }
}

const NO_CHANCES: number[] = [];
/** Past this round, trading a few points at long range is as much a stand-off as trading none. */
const LONG_GAME = 12;
const RUIN = 0.5;
const NEGLIGIBLE = 0.002;
