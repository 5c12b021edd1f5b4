import type { Bans } from '../../bot/bans.ts';
import type { Bot, Decision } from '../../bot/decision.ts';
import { EFFORTS, type Effort } from '../../bot/effort.ts';
import { imputed } from '../../bot/features/feature.ts';
import { Hexlance } from '../../bot/hexlance.ts';
import type { Weights } from '../../bot/weights.ts';
import { sum } from '../../game/collections.ts';
import type { Game } from '../../game/game.ts';
import { Random } from '../../game/random.ts';
import type { Request } from '../../game/request.ts';

const FITTED_PHASES = ['movement', 'firing'] as const;
export type FittedPhase = (typeof FITTED_PHASES)[number];

/** A wider and more varied menu than in play, so that a fit sees what the weights would pass over. */
const EXPLORING: Effort = { ...EFFORTS.fast, surveyed: 6, stride: 3, finalists: 6, volleys: 5 };
/** The gap in score at which one candidate is e times as likely as another. */
const TEMPERATURE: Record<FittedPhase, number> = { movement: 2.5, firing: 1.5 };

/** One draw from a menu. */
export interface Experiment {
  phase: FittedPhase;
  round: number;
  /** The drawn candidate's features, less their mean over the draw. Chance alone sets these. */
  differences: number[];
  /** The menu's mean score, which foretells some of what follows whichever is drawn. */
  promise: number;
  /** The drawn candidate's score, less that. */
  surprise: number;
}

/** Plays the scoring core's menus by lot, the better candidates more often, and notes each draw. */
export class Explorer implements Bot {
  readonly name = 'explorer';
  readonly experiments: Experiment[] = [];
  readonly #core: Bot;
  readonly #random: Random;

  constructor(weights: Weights, seed: number) {
    this.#core = new Hexlance(weights, EXPLORING);
    this.#random = new Random(seed);
  }

  decide(game: Game, request: Request, bans: Bans): Decision | undefined {
    const decision = this.#core.decide(game, request, bans);
    const phase = FITTED_PHASES.find((fitted) => fitted === request.phase);
    const menu = phase ? (decision?.menu?.() ?? []) : [];
    if (!phase || !decision || menu.length < 2) return decision;
    const odds = menu.map(({ score }) => Math.exp((score - menu[0].score) / TEMPERATURE[phase]));
    const total = sum(odds, (weight) => weight);
    let lot = this.#random.fraction() * total;
    const drawn =
      menu.find((_, index) => {
        lot -= odds[index];
        return lot < 0;
      }) ?? menu[0];
    const average = (read: (index: number) => number): number =>
      sum(menu.keys(), (index) => odds[index] * read(index)) / total;
    // Measured from the drawn candidate, so that a column on which all agree is exactly zero.
    const differences = drawn.features.map((value, column) =>
      Number(average((index) => imputed(value) - imputed(menu[index].features[column])).toPrecision(4)),
    );
    const promise = average((index) => menu[index].score);
    this.experiments.push({ phase, round: game.round, differences, promise, surprise: drawn.score - promise });
    return { order: drawn.order, candidates: decision.candidates };
  }
}
