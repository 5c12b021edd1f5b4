import { clamp } from '../../game/collections.ts';
import { memo } from '../../game/memo.ts';

/** One thing that can be measured of a candidate. The vector, the logs and the docs all come from this. */
export interface Feature<Facts> {
  name: string;
  meaning: string;
  /** Values outside are clamped. */
  domain: readonly [number, number];
  /** The 0-or-1 feature that says whether this one applies. Absent if it always does. */
  requires?: string;
  example: string;
  /** Undefined where the quantity does not exist. */
  measure(facts: Facts): number | undefined;
}

/** Weights, by feature name. One that is missing counts for nothing. */
export type Columns = Readonly<Record<string, number>>;

/** A candidate's features, in the order of a basis. */
export type Vector = (number | undefined)[];

/** The same features, read from one part of some larger facts. */
export function within<Outer, Inner>(
  features: readonly Feature<Inner>[],
  part: (facts: Outer) => Inner,
  prefix = '',
): Feature<Outer>[] {
  return features.map((feature) => ({
    ...feature,
    name: prefix + feature.name,
    requires: feature.requires && prefix + feature.requires,
    measure: (facts) => feature.measure(part(facts)),
  }));
}

export function measure<Facts>(feature: Feature<Facts>, facts: Facts): number | undefined {
  const value = feature.measure(facts);
  return value === undefined ? undefined : clamp(value, feature.domain[0], feature.domain[1]);
}

/** The one place where an absent value becomes a number. The feature that it requires records that. */
export function imputed(value: number | null | undefined): number {
  return value ?? 0;
}

/** Some features with a weight for each. */
export class Scale<Facts> {
  readonly columns: Columns;
  readonly #features: readonly Feature<Facts>[];
  readonly #weights: number[];
  readonly #weighted: number[];

  /** A column that the weights lack counts for nothing. */
  constructor(features: readonly Feature<Facts>[], weights: Columns) {
    this.columns = weights;
    this.#features = features;
    this.#weights = features.map(({ name }) => weights[name] ?? 0);
    this.#weighted = [...features.keys()].filter((index) => this.#weights[index] !== 0);
  }

  vector(facts: Facts): Vector {
    return this.#features.map((feature) => measure(feature, facts));
  }

  score(facts: Facts): number {
    let score = 0;
    for (const index of this.#weighted) score += this.#weights[index] * imputed(measure(this.#features[index], facts));
    return score;
  }
}

const scales = memo((_: object) => new Map<object, unknown>());

export function scaleOf<Facts>(features: readonly Feature<Facts>[], weights: Columns): Scale<Facts> {
  const known = scales(weights);
  if (!known.has(features)) known.set(features, new Scale(features, weights));
  return known.get(features) as Scale<Facts>;
}
