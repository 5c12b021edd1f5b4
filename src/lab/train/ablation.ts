// What each part of the bot is worth. Every pair of games leaves out a random half of the parts in one game and the
// other half in the other, so that each game measures every part.

import type { Weights } from '../../bot/weights.ts';
import { Random } from '../../game/random.ts';
import type { Runner } from '../arm/runner.ts';
import { reweighed } from '../family/run.ts';
import type { Fixture } from '../fixture.ts';
import type { Interval } from '../statistics.ts';
import { meanInterval } from '../statistics.ts';
import type { Course } from './course.ts';
import { Classroom } from './course.ts';
import type { Trial } from './outcome-tuning.ts';
import { meritOf, signsBy, skillGaps } from './outcome-tuning.ts';

/** For each part, the weights and assumptions that switch it off. */
const PARTS: Record<string, Record<string, number>> = {
  'order of activation': { wait_worth: 0, wait_mobility: 0, wait_nearness: 0 },
  'shared threat': { unmoved_friend: 0, 'movement.friend_support': 0 },
  'deployment as a group': { 'deployment.cohesion': 0 },
  'arriving together': { 'movement.cohesion': 0, 'movement.ahead_of_line': 0, 'movement.behind_line': 0 },
  'rotating damaged units out': { 'movement.wounded_forward': 0 },
  'fire allocation': { undeclared_fire: 0 },
  'pressing a stand-off': { stand_off: 0, pressed_fire: 0 },
  tactics: {},
};

export interface Worth {
  part: string;
  /** What having it adds to the score, and to the merit: the margin of victory with the luck taken out. */
  score: { mean: number; interval: Interval };
  merit: { mean: number; interval: Interval };
}

function without(weights: Weights, part: string): Weights {
  if (part === 'tactics') return { ...weights, rescales: {} };
  return Object.entries(PARTS[part]).reduce((changed, [name, value]) => reweighed(changed, name, value), weights);
}

export async function ablate(course: Course, runner: Runner, onPair: (done: number) => void): Promise<Worth[]> {
  const room = new Classroom(course, runner);
  const battles = [...room.taught, ...room.heldOut];
  const parts = Object.keys(PARTS);
  const randomFor = (index: number): Random => new Random((new Random(course.seed).seed() + index) % 2 ** 31);
  const pair = (index: number): Fixture[] =>
    [1, -1].map((kept) => {
      const random = randomFor(index);
      const signs = signsBy(random, parts.length);
      const weights = parts.filter((_, part) => signs[part] !== kept).reduce(without, course.start);
      return { ...room.fixture(battles, index, weights, random), study: 'audit' };
    });
  const trials: (Trial & { score: number })[] = [];
  await room.play(Math.ceil(course.games / 2), pair, ([up, down], index) => {
    trials.push({
      nudges: signsBy(randomFor(index), parts.length),
      up: meritOf(up),
      down: meritOf(down),
      score: up.score - down.score,
    });
    onPair(trials.length);
  });
  const skill = skillGaps(trials);
  return parts.map((part, index) => ({
    part,
    score: meanInterval(trials.map(({ nudges, score }) => nudges[index] * score)),
    merit: meanInterval(trials.map(({ nudges }, trial) => nudges[index] * skill[trial])),
  }));
}
