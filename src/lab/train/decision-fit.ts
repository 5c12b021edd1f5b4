// The fit on differences within decisions: which features of a drawn candidate foretold how the fight then went.

import { columnsOf } from '../../bot/features/basis.ts';
import type { Weights } from '../../bot/weights.ts';
import { jsonLines } from '../../files/json-lines.ts';
import { groupBy, sum, upTo } from '../../game/collections.ts';
import type { FittedPhase } from './explorer.ts';
import type { Lesson } from './lesson.ts';
import type { Moments } from './moments.ts';
import { addRow, fit, noMoments, slopeOn } from './moments.ts';

export const LESSON_LOG = { format: 'hexlance-lessons', version: 1 } as const;

/** How much of each later round's gains and losses is put down to a decision, beside the round before. */
const FORESIGHT = 0.75;
/** A bot that trades well can turn each point of its own into more than one of the enemy's, so its own are dearer. */
const OWN_PRICE = 1.4;
/** Columns that only soak up noise: see `controlsOf`. */
const CONTROLS = 8;
/** Points of score by which a standard deviation of a column may plausibly differ from its starting weight. */
const LATITUDE = 0.5;
/** A noisy estimate near zero would blow every weight up. */
const LEAST_SCALE = 0.25;

/**
 * Left as they are. A fit on a few rounds' gains would gladly learn never to close with the enemy. A stand's exact
 * damage figures are known only for the finalists, so they must not take over from the estimates by which those are
 * picked. Rare risks are drawn too seldom to be measured.
 */
const HELD =
  /^(stand_off|pressed_fire|whim|landing|submerged|friendly_fire|demolition|myomer_warmth|(given|taken)_(?!value_destroyed|knockdown).*|target_.*|can_lie_prone|has_front|has_target|tracks_heat|at_stake|overkill|arc_spread|ends_prone|(heat_.*|jam)_risk)$/;

export type PhaseMoments = Record<FittedPhase, Moments>;

/** What is still to come from each round on, later rounds counting less. */
function foreseen(byRound: readonly number[]): number[] {
  const ahead = [...byRound, 0];
  for (let round = byRound.length - 1; round >= 0; round--) ahead[round] += FORESIGHT * ahead[round + 1];
  return ahead;
}

function addLesson(moments: PhaseMoments, { accounts, experiments }: Lesson, share: number): void {
  const gains = foreseen(accounts.map(({ losses: [ours, theirs] }) => 100 * (theirs - OWN_PRICE * ours)));
  const initiative = foreseen(accounts.map((account) => account.initiative));
  const byRound = groupBy(experiments, ({ round }) => round - 1);
  const surprises = foreseen(accounts.map((_, round) => sum(byRound.get(round) ?? [], ({ surprise }) => surprise)));
  const luck = foreseen(accounts.map(({ misfortune: [ours, theirs] }) => theirs - ours));
  for (const { phase, round: played, differences, promise, surprise } of experiments) {
    const round = played - 1;
    const { strengths } = accounts[round];
    // Each is fixed before the draw or is pure chance, so none can take the credit for it.
    const controls = [
      1,
      promise,
      ...strengths,
      initiative[round + 1],
      accounts[round + 1]?.initiative ?? 0,
      surprises[round] - surprise,
      luck[round],
    ];
    addRow(moments[phase], [...differences, ...controls], gains[round], share);
  }
}

/** Streams some logs of lessons. Each counts for `memory` of the next, as other weights played it. */
export async function momentsOf(logs: readonly string[], memory: number): Promise<PhaseMoments> {
  const empty = (phase: FittedPhase): Moments => noMoments(columnsOf(phase).length + CONTROLS);
  const moments = { movement: empty('movement'), firing: empty('firing') };
  for (const [index, log] of logs.entries()) {
    for await (const line of jsonLines(log, LESSON_LOG))
      if (Object.hasOwn(line as object, 'accounts'))
        addLesson(moments, line as Lesson, memory ** (logs.length - 1 - index));
  }
  return moments;
}

/** `refused` names columns, as "phase.feature", that keep their starting weight. */
export function refit(start: Weights, moments: PhaseMoments, refused: readonly string[]): Weights {
  const fitted = (phase: FittedPhase): Record<string, number> => {
    const names = columnsOf(phase);
    const before = [...names.map((name) => start.phases[phase][name] ?? 0), ...upTo(CONTROLS).map(() => 0)];
    const controls = upTo(CONTROLS).map(() => 100);
    // Among close rivals, a point of score is worth less than a point of outcome. Only the proportions are to move.
    const scale = Math.max(LEAST_SCALE, slopeOn(moments[phase], before));
    const prior = before.map((weight) => weight * scale);
    const latitude = names.map((name) =>
      HELD.test(name) || refused.includes(`${phase}.${name}`) ? 0 : LATITUDE * scale,
    );
    const weights = fit(moments[phase], prior, [...latitude, ...controls]).map((weight) => weight / scale);
    return Object.fromEntries(
      names.map((name, index) => [name, Number(weights[index].toPrecision(3))]).filter(([, weight]) => weight !== 0),
    );
  };
  return { ...start, phases: { ...start.phases, movement: fitted('movement'), firing: fitted('firing') } };
}
