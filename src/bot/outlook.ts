import type { Board } from '../game/board.ts';
import { best, sum } from '../game/collections.ts';
import type { Hex } from '../game/hex.ts';
import type { Unit } from '../game/unit.ts';
import { isPlaced } from '../game/unit.ts';
import { heatAfter } from '../rules/heat.ts';
import { movementModifier } from '../rules/to-hit.ts';
import type { Briefing } from './briefing.ts';
import { combatants } from './briefing.ts';
import { effectOf } from './effects.ts';
import type { Encounter } from './encounter.ts';
import { drawn, Encounters } from './encounter.ts';
import { facingError } from './facings.ts';
import type { StandFacts } from './features/basis.ts';
import type { Glance } from './features/glance.ts';
import { ENGAGED } from './features/heat.ts';
import type { Survey } from './features/survey.ts';
import { impatienceOf, vantagesOn } from './hunt.ts';
import { Line } from './line.ts';
import { ramTrade } from './ramming.ts';
import type { Opponent } from './replies.ts';
import { friendOf, opponentOf } from './replies.ts';
import { Route } from './route.ts';
import type { Stance } from './stance.ts';
import { Surveyor } from './survey.ts';

/** A stand that has been looked at closely. */
export interface Surveyed<S extends Stance> {
  stance: S;
  glance: Glance;
  survey: Survey;
  encounters: Encounter[];
}

/** Where a unit is bound, apart from the enemy. */
export interface Heading {
  /** Where to go while no enemy is on the board. */
  search: () => Hex[];
  /** Where it has been told to go, whatever the enemy does. */
  errand?: readonly Hex[];
  /** Those that it has been told to shoot at. */
  buildings?: readonly Hex[];
  /** Where the force is forming up. */
  rally?: Hex;
}

/** The share of its worth that a unit loses to a mishap that is certain. */
const RUIN = 0.5;

/** The battle as it bears on where one of our units should stand. */
export class Outlook {
  readonly opponents: Opponent[];
  /** The enemies' hexes, or where to head for while there are none. */
  readonly goals: readonly Hex[];
  /** Its way does not lead straight at them. */
  readonly isRoundabout: boolean;
  readonly #briefing: Briefing;
  readonly #board: Board;
  readonly #unit: Unit;
  readonly #route: Route;
  readonly #impatience: number;
  readonly #line: Line;
  readonly #encounters: Encounters;
  readonly #surveyor: Surveyor;

  constructor(briefing: Briefing, unit: Unit, { search, errand, buildings = [], rally }: Heading) {
    const {
      game,
      field: { board },
    } = briefing;
    this.#briefing = briefing;
    this.#board = board;
    this.#unit = unit;
    const friends = game
      .friendsOf(unit)
      .filter(({ design }) => design.type !== 'crew')
      .map((friend) => friendOf(briefing, friend));
    const here = isPlaced(unit) ? friendOf(briefing, unit).stance : undefined;
    const enemies = combatants(game.enemiesOf(unit));
    this.opponents = enemies.map((enemy) => opponentOf(briefing, enemy, friends, here));
    const quarry = enemies.filter(({ id }) => !briefing.mission.behavior.ignored.includes(id));
    const marks = [...quarry.map(({ position }) => position.hex), ...buildings];
    this.goals = marks.length > 0 ? marks : (errand?.slice(0, 1) ?? search());
    this.#impatience = errand ? 0 : impatienceOf(briefing);
    const hunting = this.#impatience > 0 && quarry.length > 0 && buildings.length === 0;
    const sources = hunting ? vantagesOn(briefing, unit, quarry) : undefined;
    this.#route = errand ? Route.into(briefing, unit, errand) : Route.near(briefing, unit, this.goals, sources);
    this.isRoundabout =
      errand !== undefined ||
      (isPlaced(unit) &&
        this.#impatience > 0 &&
        this.#route.from(unit.position.hex) > 2 * this.#nearest(unit.position.hex));
    this.#line = new Line(
      board,
      briefing.fighter(unit),
      friends,
      enemies.length === 0 ? Infinity : sum(enemies, (enemy) => briefing.fighter(enemy).worth) / briefing.bounty,
      (hex) => this.#nearest(hex),
      rally,
    );
    this.#encounters = new Encounters(briefing);
    this.#surveyor = new Surveyor(briefing, unit, friends.length);
  }

  /** `risk` is the chance of a mishap on the way there. */
  glance(stance: Stance, risk: number): Glance {
    const replies = this.#briefing.effort.glanceReplies;
    return this.#sumUp(
      stance,
      risk,
      this.opponents.map((opponent) => this.#encounters.between(stance, opponent, replies, false)),
    );
  }

  survey<S extends Stance>(stance: S, risk: number): Surveyed<S> {
    const encounters = this.opponents.map((opponent) => this.#encounters.between(stance, opponent, Infinity, true));
    return {
      stance,
      glance: this.#sumUp(stance, risk, encounters),
      survey: this.#surveyor.survey(stance, encounters),
      encounters,
    };
  }

  /** Adds exact damage odds, with each enemy in its likeliest reply. */
  facts({ stance, glance, survey, encounters }: Surveyed<Stance>): StandFacts {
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
    const theirs = encounters.flatMap(({ likeliest: { stance: enemy, temptation } }) => {
      const likelihood = drawn(gunnery.harm(enemy, stance) * stance.fighter.lure, temptation);
      if (likelihood === 0) return [];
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

  #nearest(hex: Hex): number {
    let nearest = Infinity;
    for (const goal of this.goals) nearest = Math.min(nearest, this.#board.distance(hex, goal));
    return nearest;
  }

  #sumUp(stance: Stance, risk: number, encounters: Encounter[]): Glance {
    let bestFire = 0;
    let secondFire = 0;
    let threat = 0;
    let addedThreat = 0;
    for (const { given, taken, added } of encounters) {
      secondFire = Math.max(secondFire, Math.min(given, bestFire));
      bestFire = Math.max(bestFire, given);
      threat += taken;
      addedThreat += added;
    }
    const { fighter, ram, hex } = stance;
    const nearest = this.#nearest(hex);
    const trade = ram && ramTrade(ram, fighter, this.#briefing.fighter(ram.target));
    // A unit that falls on the way does not get its shot, and one that rams gives it up.
    const fires = ram ? 0 : 1 - risk;
    return {
      bestFire: (trade?.given ?? bestFire) * (1 - risk),
      secondFire: secondFire * fires,
      threat,
      addedThreat,
      movementModifier: movementModifier(stance.at),
      // A mishap that is certain is a bridge or a roof giving way, or worse.
      mishapCost: (risk < 1 ? risk * fighter.fallCost : RUIN * fighter.worth) + (trade?.taken ?? 0) + stance.toll,
      prone: fighter.unit.design.type === 'mek' ? stance.prone : undefined,
      submerged: stance.submerged,
      lead: this.#line.lead(nearest),
      nearest,
      fighter,
      routeDistance: this.#route.from(hex, fighter.isTroops ? undefined : stance.at.facing),
      impatience: this.#impatience,
      facingError: fighter.isTroops ? undefined : facingError(this.#board, hex, stance.at.facing, this.goals),
      friendDistance: this.#line.distanceFrom(hex),
      whim: whimOf(this.#briefing.game.round, fighter.unit.id, hex),
      landing: stance.landing,
    };
  }
}

/** A fixed scatter from 0 to 1, so that decisions still replay. */
function whimOf(round: number, unit: number, hex: Hex): number {
  const mixed = Math.imul(Math.imul(round * 512 + unit, 0x9e3779b1) ^ hex, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8) / 2 ** 24;
}
