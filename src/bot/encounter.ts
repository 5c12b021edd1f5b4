import type { Board } from '../game/board.ts';
import { upTo } from '../game/collections.ts';
import type { Briefing } from './briefing.ts';
import type { Gunnery } from './gunnery.ts';
import type { Opponent, Reply } from './replies.ts';
import type { Stance } from './stance.ts';
import type { Assumptions } from './weights.ts';

/** How one enemy and one of our stances stand to each other, averaged over its replies. */
export interface Encounter {
  opponent: Opponent;
  given: number;
  taken: number;
  /** What our side loses by this enemy's firing at us, beyond what it would lose to its other target. */
  added: number;
  /** What our other units could do to it. */
  support: number;
  likeliest: Reply;
  /** The replies that were weighed, and the chance of each. Kept only for a survey. */
  weighed: { stance: Stance; chance: number }[];
}

const NOT_KEPT: Encounter['weighed'] = [];
const NO_REPLIES: Reply[] = [];
/** Six hexes, each by four gaits, standing or prone. */
const MOST_BESIDE = 48;

/** Weighs an enemy's replies to a stance of ours. */
export class Encounters {
  readonly #board: Board;

  readonly #gunnery: Gunnery;
  readonly #assumptions: Assumptions;
  // Scratch space for one enemy's replies.
  readonly #given: Float64Array;
  readonly #taken: Float64Array;
  readonly #odds: Float64Array;

  readonly #replies: Reply[] = [];

  constructor({ field, gunnery, weights, effort }: Briefing) {
    this.#board = field.board;

    this.#gunnery = gunnery;
    this.#assumptions = weights.assumptions;
    this.#given = new Float64Array(effort.surveyReplies + MOST_BESIDE);
    this.#taken = new Float64Array(effort.surveyReplies + MOST_BESIDE);
    this.#odds = new Float64Array(effort.surveyReplies + MOST_BESIDE);
  }

  /** An enemy that has yet to move sees where we stand first, and leans to the replies that suit it. */
  between(stance: Stance, opponent: Opponent, most: number, keepChances: boolean): Encounter {
    const gunnery = this.#gunnery;
    const given = this.#given;
    const taken = this.#taken;
    const odds = this.#odds;
    const { reply_caution, reply_temperature } = this.#assumptions;
    const replies = this.#replies;
    const { lure } = stance.fighter;
    const count = this.#gather(stance, opponent, most);
    let likeliest = 0;
    for (let index = 0; index < count; index++) {
      const reply = replies[index];
      given[index] = gunnery.harm(stance, reply.stance);
      taken[index] = gunnery.harm(reply.stance, stance);
      const blocked = reply.stance.hex === stance.hex && !opponent.committed;
      const feared = reply_caution * given[index] * reply.stance.fighter.lure;
      odds[index] = blocked ? -1 : reply.merit + Math.max(taken[index] * lure, reply.temptation) - feared;
      if (odds[index] > odds[likeliest]) likeliest = index;
    }
    const top = odds[likeliest];
    const encounter = {
      opponent,
      given: 0,
      taken: 0,
      added: 0,
      support: 0,
      likeliest: replies[likeliest],
      weighed: NOT_KEPT,
    };
    let total = 0;
    for (let index = 0; index < count; index++) {
      const { temptation, elsewhere, exposure } = replies[index];
      const weight = index === likeliest ? 1 : Math.exp((odds[index] - top) / reply_temperature);
      odds[index] = weight;
      total += weight;
      encounter.given += weight * given[index];
      encounter.taken += weight * taken[index];
      encounter.added += weight * drawn(taken[index] * lure, temptation) * (taken[index] - elsewhere);
      encounter.support += weight * exposure;
    }
    encounter.given /= total;
    encounter.taken /= total;
    encounter.added /= total;
    encounter.support /= total;
    if (keepChances)
      encounter.weighed = upTo(count).map((index) => ({ stance: replies[index].stance, chance: odds[index] / total }));
    return encounter;
  }

  /** The likeliest replies were picked for where we stand now. To them it adds those beside the new stand, without which it would look safer than it is. */
  #gather({ hex }: Stance, { replies: likely, reach }: Opponent, most: number): number {
    const replies = this.#replies;
    const listed = Math.min(most, likely.length);
    for (let index = 0; index < listed; index++) replies[index] = likely[index];
    let count = listed;
    for (let way = 0; reach && way < 6; way++) {
      for (const reply of reach.get(this.#board.neighbour(hex, way)) ?? NO_REPLIES) {
        const rank = likely.indexOf(reply);
        if (rank < 0 || rank >= listed) replies[count++] = reply;
      }
    }
    return count;
  }
}

/** An enemy fires once. This is the chance that it is at us, by how much we and its other target tempt it. */
export function drawn(ours: number, other: number): number {
  if (ours === 0) return 0;
  const ratio = (other * other) / (ours * ours);
  return 1 / (1 + ratio * ratio);
}
