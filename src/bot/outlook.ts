import type { Board } from '../game/board.ts';
import { best, mean, sum } from '../game/collections.ts';
import type { Hex } from '../game/hex.ts';
import { isPlaced, type Unit } from '../game/unit.ts';
import { heatAfter } from '../rules/heat.ts';
import { BLOCKED, MODIFIER } from '../rules/sight.ts';
import { movementModifier, terrainModifier } from '../rules/to-hit.ts';
import { type Briefing, combatants } from './briefing.ts';
import { effectOf } from './effects.ts';
import type { StandFacts } from './features/basis.ts';
import type { Glance, Survey } from './features/position.ts';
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
  readonly #friends: Friend[];
  readonly #goals: Hex[];
  readonly #route: Uint16Array;
  readonly #lull: number;
  /** Scratch space for one enemy's replies. */
  readonly #harms: { given: Float64Array; taken: Float64Array; odds: Float64Array };

  /** `fallback` is where to head for while no enemy is on the board. */
  constructor(briefing: Briefing, unit: Unit, fallback: Hex) {
    const { game, field, effort } = briefing;
    this.#briefing = briefing;
    this.#board = field.board;
    this.#unit = unit;
    this.#friends = game
      .friendsOf(unit)
      .filter(({ design }) => design.type !== 'crew')
      .map((friend) => friendOf(briefing, friend));
    const here = isPlaced(unit) ? friendOf(briefing, unit).stance : undefined;
    this.opponents = combatants(game.enemiesOf(unit)).map((enemy) => opponentOf(briefing, enemy, this.#friends, here));
    this.#goals = this.opponents.length > 0 ? this.opponents.map(({ unit: enemy }) => enemy.position.hex) : [fallback];
    this.#route = routeDistances(field.board, unit, this.#goals);
    this.#lull = game.round - game.lastBlood;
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
    const prey = best(encounters, ({ given }) => given);
    const mark = prey?.likeliest.stance;
    const guns = mark ? gunnery.guns(stance, mark) : [];
    const ours = mark ? [...gunnery.attacks(stance, mark, guns, 1), ...gunnery.kick(stance, mark, 1)] : [];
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
        carriesAmmo: stance.fighter.carriesAmmo,
      },
      given: prey && mark && ours.length > 0 ? [effectOf(prey.opponent.unit, mark.fighter, ours)] : [],
      taken: [effectOf(us, stance.fighter, theirs)],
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

  #sumUp(stance: Stance, risk: number, encounters: Encounter[]): Glance {
    const board = this.#board;
    let [bestFire, secondFire, threat, addedThreat, turn, nearness, apart] = [0, 0, 0, 0, 0, 0, 0];
    for (const { given, taken, added } of encounters) {
      secondFire = Math.max(secondFire, Math.min(given, bestFire));
      bestFire = Math.max(bestFire, given);
      threat += taken;
      addedThreat += added;
    }
    for (let index = 0; index < this.#goals.length; index++) {
      const hex = encounters[index]?.likeliest.stance.hex ?? this.#goals[index];
      const degrees = board.relativeBearing(stance.hex, stance.at.facing, hex);
      const weight = 1 / (2 + board.distance(stance.hex, hex)) ** 2;
      turn += weight * Math.min(degrees, 360 - degrees);
      nearness += weight;
    }
    for (const friend of this.#friends) apart += board.distance(stance.hex, friend.stance.hex);
    return {
      // A unit that falls on the way does not get its shot.
      bestFire: bestFire * (1 - risk),
      secondFire,
      threat,
      addedThreat,
      movementModifier: movementModifier(stance.at),
      mishapCost: risk * stance.fighter.fallCost,
      prone: stance.prone,
      routeDistance: this.#route[stance.hex],
      lull: this.#lull,
      facingError: turn / nearness,
      friendDistance: apart / Math.max(1, this.#friends.length),
    };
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
          if (gunnery.side(enemy, stance) === 'rear') survey.behindUs += share;
        }
        if (gunnery.harm(stance, enemy) > 0) {
          survey.targets += share;
          if (gunnery.side(stance, enemy) === 'rear') survey.behindThem += share;
          if (encounter === prey) survey.support += chance * exposure;
        }
      });
      return range;
    });
    const middle = mean(ranges, (range) => range) ?? 0;
    survey.rangeSpread = Math.sqrt(mean(ranges, (range) => (range - middle) ** 2) ?? 0);
    survey.rangeFit = ranges.length > 0 ? stance.fighter.firepower.fit(Math.round(Math.min(...ranges))) : 0;
    if (seen > 0) survey.cover = cover / seen + terrainModifier(this.#board, stance);
    return survey;
  }
}

const NO_CHANCES: number[] = [];
const NEGLIGIBLE = 0.002;
