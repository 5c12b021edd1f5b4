// Tuning on game outcomes: two games on one scenario, with every knob nudged one way in the first and the other way in the second.

import { SCORED_PHASES } from '../../bot/features/basis.ts';
import { TACTICS } from '../../bot/tactics/prospect.ts';
import type { Assumptions, Weights } from '../../bot/weights.ts';
import { clamp, sum, upTo } from '../../game/collections.ts';
import type { Random } from '../../game/random.ts';
import type { GameReport } from '../game-report.ts';
import type { RoundAccount } from './ledger.ts';
import { addRow, fit, noMoments } from './moments.ts';

/** One number of some weights that outcomes can tune. */
export interface Knob {
  name: string;
  /** Turns it by so many nudges. */
  turn(weights: Weights, nudges: number): void;
}

/** A weight is nudged by this share of itself, so one that is zero stays so. */
const NUDGE = 0.45;
const TACTIC_NUDGE = 0.5;

/** The size of a nudge to each assumption, and the bounds that it keeps within. */
const ASSUMPTIONS: Partial<Record<keyof Assumptions, [nudge: number, low: number, high: number]>> = {
  reply_temperature: [0.008, 0.003, 1],
  reply_caution: [0.25, 0, 3],
  reply_approach: [0.003, 0, 1],
  reply_bluntness: [0.3, 0, 1],
  unmoved_friend: [0.18, 0, 1],
  undeclared_fire: [0.25, 0, 1],
  heat_tolerance: [2, 0, 14],
  wait_worth: [0.5, -2, 4],
  wait_mobility: [0.5, -2, 4],
  wait_nearness: [0.5, -2, 4],
  patience: [1.5, 1, 8],
  long_game: [4, 6, 26],
  worth_of_arms: [0.3, 0, 2],
  wear_focus: [0.25, -1.5, 1.5],
  fall_setback: [0.04, 0, 1],
};

/** These sway too few decisions to be measured by outcomes. */
const MINOR = /^(whim|landing|friendly_fire|myomer_warmth|expected_damage|concentration|jam_risk|heat_.*_risk)$/;

const rounded = (value: number): number => Number(value.toPrecision(3));

export function knobsOf({ phases, tactics, rescales }: Weights, refused: readonly string[]): Knob[] {
  const scaling = (name: string, owner: (weights: Weights) => Record<string, number>, key: string): Knob => ({
    name,
    turn: (weights, nudges) => {
      owner(weights)[key] = rounded(owner(weights)[key] * Math.exp(NUDGE * nudges));
    },
  });
  const columns = SCORED_PHASES.flatMap((phase) =>
    Object.keys(phases[phase])
      .filter((column) => !MINOR.test(column) && !refused.includes(`${phase}.${column}`))
      .map((column) => scaling(`${phase}.${column}`, (weights) => weights.phases[phase], column)),
  );
  const drives = TACTICS.flatMap((tactic) =>
    Object.keys(rescales[tactic] ?? {}).map((drive) =>
      scaling(`${tactic}.${drive}`, (weights) => weights.rescales[tactic] ?? {}, drive),
    ),
  );
  const terms = Object.keys(tactics).map(
    (term): Knob => ({
      name: `tactics.${term}`,
      turn: (weights, nudges) => {
        weights.tactics[term] = rounded(weights.tactics[term] + TACTIC_NUDGE * nudges);
      },
    }),
  );
  const assumed = Object.entries(ASSUMPTIONS).map(
    ([key, [nudge, low, high]]): Knob => ({
      name: key,
      turn: ({ assumptions }, nudges) => {
        const name = key as keyof Assumptions;
        assumptions[name] = rounded(clamp(assumptions[name] + nudge * nudges, low, high));
      },
    }),
  );
  return [...columns, ...drives, ...terms, ...assumed];
}

export function nudged(weights: Weights, knobs: readonly Knob[], nudges: readonly number[]): Weights {
  const copy = structuredClone(weights);
  for (const [index, knob] of knobs.entries()) knob.turn(copy, nudges[index]);
  return copy;
}

export interface Merit {
  merit: number;
  /** Measures of chance, each of which averages zero. */
  luck: number[];
}

/** What a win counts for, beside the share of the force that it leaves. */
const WIN = 0.35;

/**
 * How well a game went, and the luck in it. A margin tells far more than a bare win. A draw has none: being ahead
 * is worth nothing unless the game is finished.
 */
export function meritOf({ score, lesson }: GameReport): Merit {
  const accounts = lesson?.accounts ?? [];
  const force = accounts[0].strengths[0] || 1;
  const left = (side: number): number =>
    (accounts[0].strengths[side] - sum(accounts, ({ losses, misfortune }) => losses[side] + misfortune[side])) / force;
  const merit = score === 0.5 ? 0 : (2 * score - 1) * WIN + left(0) - left(1);
  const misfortune = (side: number, part: readonly RoundAccount[]): number =>
    sum(part, (round) => round.misfortune[side]) / force;
  // Luck counts for more while the fight is still open.
  const open = accounts.filter(({ strengths: [ours, theirs] }) => theirs > ours / 2 && ours > theirs / 2);
  const initiative = sum(open, (round) => round.initiative);
  return {
    merit,
    luck: [misfortune(0, accounts), misfortune(1, accounts), misfortune(0, open), misfortune(1, open), initiative],
  };
}

/** Two games that differ by twice some nudges. */
export interface Trial {
  nudges: number[];
  up: Merit;
  down: Merit;
}

/** How much merit one nudge of a knob may plausibly be worth. It damps the knobs whose effect is not clear. */
const PLAUSIBLE = 0.005;
/** How fast merit is taken to fall off, for each nudge squared, from the best setting. */
const CURVATURE = 0.006;
const LONGEST_STEP = 1;

/** Each 1 or -1. */
export function signsBy(random: Random, count: number): number[] {
  return upTo(count).map(() => 2 * random.below(2) - 1);
}

/** Ridge regression toward zero. */
function regress(rows: readonly number[][], targets: readonly number[], latitude: number): number[] {
  const moments = noMoments(rows[0].length);
  for (const [index, row] of rows.entries()) addRow(moments, row, targets[index]);
  return fit(
    moments,
    rows[0].map(() => 0),
    rows[0].map(() => latitude),
  );
}

/** For each trial, how much more merit its first game had than luck accounts for. */
export function skillGaps(trials: readonly Trial[]): number[] {
  const lucks = trials.map(({ up, down }) => up.luck.map((luck, index) => luck - down.luck[index]));
  const gaps = trials.map(({ up, down }) => up.merit - down.merit);
  const byLuck = regress(lucks, gaps, 1);
  return gaps.map((gap, trial) => gap - sum(byLuck.keys(), (index) => lucks[trial][index] * byLuck[index]));
}

/** The merit that a nudge of each knob was worth, and how many nudges to turn it by. */
export function stepsFrom(trials: readonly Trial[]): { slope: number; step: number }[] {
  const slopes = regress(
    trials.map(({ nudges }) => nudges),
    skillGaps(trials).map((gap) => gap / 2),
    PLAUSIBLE,
  );
  return slopes.map((slope) => ({ slope, step: clamp(slope / (2 * CURVATURE), -LONGEST_STEP, LONGEST_STEP) }));
}
