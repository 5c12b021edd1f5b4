import type { Board } from '../game/board.ts';
import { best, mean } from '../game/collections.ts';
import { OFF_BOARD, turned } from '../game/hex.ts';
import type { Unit } from '../game/unit.ts';
import type { Crossings } from '../rules/crossing.ts';
import { crossingsOf } from '../rules/crossing.ts';
import { BLOCKED, MODIFIER } from '../rules/sight.ts';
import { chassisOf } from '../rules/terrain.ts';
import { terrainModifier } from '../rules/to-hit.ts';
import type { Briefing } from './briefing.ts';
import type { Encounter } from './encounter.ts';
import type { Survey } from './features/survey.ts';
import type { Gunnery } from './gunnery.ts';
import type { Stance } from './stance.ts';

const NEGLIGIBLE = 0.002;

/** Takes the closer look at a stand that only the best few get. */
export class Surveyor {
  readonly #board: Board;
  readonly #gunnery: Gunnery;
  readonly #crossings: Crossings;
  readonly #friends: number;

  constructor({ field: { board }, gunnery }: Briefing, unit: Unit, friends: number) {
    this.#board = board;
    this.#gunnery = gunnery;
    this.#crossings = crossingsOf(board, chassisOf(unit.design));
    this.#friends = friends;
  }

  survey(stance: Stance, encounters: readonly Encounter[]): Survey {
    const { firepower, isTroops } = stance.fighter;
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
      support: best(encounters, ({ given }) => given)?.support ?? 0,
      fireAhead: 0,
      threatAhead: 0,
      flankThreat: 0,
      room: this.#room(stance),
    };
    const ranges = this.#addSight(survey, stance, encounters);
    for (const [index, { likeliest }] of encounters.entries())
      this.#addNextRound(survey, stance, likeliest.stance, ranges[index]);
    const middle = mean(ranges, (range) => range) ?? 0;
    survey.rangeSpread = Math.sqrt(mean(ranges, (range) => (range - middle) ** 2) ?? 0);
    if (ranges.length > 0 && firepower.peak() > 0)
      survey.rangeFit = firepower.ahead(Math.round(Math.min(...ranges))) / firepower.peak();
    return isTroops ? { ...survey, behindUs: undefined, flankThreat: undefined } : survey;
  }

  /** Gives the mean range to each enemy. */
  #addSight(survey: Survey, stance: Stance, encounters: readonly Encounter[]): number[] {
    const gunnery = this.#gunnery;
    let [seen, cover] = [0, 0];
    const ranges = encounters.map(({ weighed }) => {
      let range = 0;
      for (const { stance: enemy, chance } of weighed) {
        const share = chance / encounters.length;
        range += chance * this.#board.distance(stance.hex, enemy.hex);
        survey.heightAdvantage += share * (stance.altitude - enemy.altitude);
        const sight = chance < NEGLIGIBLE ? BLOCKED : gunnery.sight(enemy, stance);
        if (sight === BLOCKED) continue;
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
        }
      }
      return range;
    });
    if (seen > 0) survey.cover = cover / seen + terrainModifier(this.#board, stance);
    return ranges;
  }

  #addNextRound(survey: Survey, stance: Stance, enemy: Stance, range: number): void {
    const [us, them] = [stance.fighter, enemy.fighter];
    // Next round each can close by about a walk.
    const closed = Math.max(1, Math.round(range - (us.pace + them.pace) / 2));
    survey.fireAhead = Math.max(survey.fireAhead, us.firepower.ahead(closed) * them.wear.front);
    survey.threatAhead += (them.firepower.ahead(closed) * us.wear.front) / Math.sqrt(1 + this.#friends);
    const behind = this.#board.neighbour(stance.hex, turned(stance.at.facing, 3));
    if (behind === OFF_BOARD || this.#board.distance(enemy.hex, behind) > them.pace) return;
    survey.flankThreat =
      (survey.flankThreat ?? 0) + them.firepower.ahead(1) * Math.max(0, us.wear.rear - us.wear.front);
  }

  /** The share of the three hexes ahead that are easy to move into. */
  #room({ hex, at, elevation }: Stance): number {
    const easy = (turn: number): number =>
      1 / (this.#crossings.from(hex, elevation, turned(at.facing, turn), true, elevation)?.cost ?? Infinity);
    return (2 * easy(0) + easy(-1) + easy(1)) / 4;
  }
}
