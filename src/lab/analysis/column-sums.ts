import { TARGET_FEATURES } from '../../bot/features/attack.ts';
import { BASES, type ScoredPhase } from '../../bot/features/basis.ts';
import type { LoggedCandidate, UnitFacts } from '../../seat/journal.ts';
import { type Exemption, exemptionOf } from './exemptions.ts';

export interface Column {
  name: string;
  /** Candidates for which it has a value. */
  applies: number;
  min: number;
  max: number;
  /** Values at an end of its domain other than zero. */
  clamped: number;
  /** Decisions with two or more candidates that no fact exempts, and those in which it differs between them. */
  chances: number;
  varied: number;
  exempt: number;
  reason?: string;
}

const OF_THE_TARGET = new Set(TARGET_FEATURES.map(({ name }) => name));

/** Running sums over the candidates of one phase and one type. They do not grow with the logs. */
export class ColumnSums {
  readonly columns: Column[];
  candidates = 0;
  /** Candidates, less one for each decision. */
  freedom = 0;
  readonly #clamps: (readonly number[])[];
  readonly #exemptions: Exemption[];
  /** Products of deviations from each decision's own mean. */
  readonly #products: Float64Array;

  constructor(phase: ScoredPhase, names: readonly string[]) {
    const features = names.map((name) => BASES[phase].find((feature) => feature.name === name));
    const counts = { applies: 0, min: Infinity, max: -Infinity, clamped: 0, chances: 0, varied: 0, exempt: 0 };
    this.columns = names.map((name) => ({ name, ...counts }));
    this.#clamps = features.map((feature) => feature?.domain.filter((end) => end !== 0) ?? []);
    this.#exemptions = features.map((feature, column) => exemptionOf(feature?.requires ?? names[column]));
    this.#products = new Float64Array(names.length ** 2);
  }

  /** Adds the candidates of one decision. */
  add(actor: UnitFacts, menu: readonly LoggedCandidate[]): void {
    this.candidates += menu.length;
    this.freedom += menu.length - 1;
    const varying: [number, number[]][] = [];
    for (let index = 0; index < this.columns.length; index++) {
      const deviations = this.#addColumn(index, actor, menu);
      if (deviations) varying.push([index, deviations]);
    }
    for (const [a, first] of varying) {
      for (const [b, second] of varying) {
        if (b > a) break;
        let product = 0;
        for (let row = 0; row < menu.length; row++) product += first[row] * second[row];
        this.#products[a * this.columns.length + b] += product;
      }
    }
  }

  /** The standard deviation within a decision. */
  spread(column: number): number {
    return Math.sqrt(this.#product(column, column) / Math.max(1, this.freedom));
  }

  correlation(a: number, b: number): number {
    return this.#product(a, b) / Math.sqrt(this.#product(a, a) * this.#product(b, b));
  }

  #product(a: number, b: number): number {
    return this.#products[Math.max(a, b) * this.columns.length + Math.min(a, b)];
  }

  /** Gives the deviations, if there are any. An absent value has none. */
  #addColumn(index: number, actor: UnitFacts, menu: readonly LoggedCandidate[]): number[] | undefined {
    const column = this.columns[index];
    let [present, total, low, high, open] = [0, 0, Infinity, -Infinity, 0];
    for (const { features, target } of menu) {
      const reason = this.#exemptions[index](actor, target);
      if (reason) {
        column.exempt++;
        column.reason = reason;
      } else open++;
      const value = features[index];
      if (value === null) continue;
      present++;
      total += value;
      low = Math.min(low, value);
      high = Math.max(high, value);
      if (this.#clamps[index].includes(value)) column.clamped++;
    }
    column.applies += present;
    column.min = Math.min(column.min, low);
    column.max = Math.max(column.max, high);
    // What describes a target cannot differ between orders aimed at the same one.
    const alike = OF_THE_TARGET.has(column.name) && new Set(menu.flatMap(({ target }) => target?.id ?? [])).size < 2;
    if (open > 1 && !alike) column.chances++;
    if (!(high > low)) return undefined;
    column.varied++;
    return menu.map(({ features }) => (features[index] ?? total / present) - total / present);
  }
}
