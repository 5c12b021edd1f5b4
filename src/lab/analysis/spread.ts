import type { ScoredPhase } from '../../bot/features/basis.ts';
import { groupBy, upTo } from '../../game/collections.ts';
import { HexlanceError } from '../../game/errors.ts';
import type { LoggedCandidate } from '../../seat/journal.ts';
import { ColumnSums } from './column-sums.ts';
import type { ScoredDecision } from './decisions.ts';

/** The candidates of one phase, for one type of actor or of target. */
export interface Split {
  phase: ScoredPhase;
  by: 'actor' | 'target';
  type: string;
}

export interface ColumnSpread {
  feature: string;
  /** Shares of the candidates, and of those with a value. */
  applies: number;
  clamped: number;
  range: [number, number] | null;
  /** The standard deviation within a decision, and the share of decisions in which there is any. */
  spread: number;
  varies: number;
}

export interface Copy {
  features: [string, string];
  correlation: number;
}

export type Flag = Split & { kind: 'flat' | 'copy'; features: string[]; unlike: string; text: string };

export interface SpreadReport {
  decisions: number;
  splits: (Split & { candidates: number; columns: ColumnSpread[]; copies: Copy[] })[];
  exemptions: (Split & { feature: string; reason: string })[];
  flags: Flag[];
}

type Group = Split & { sums: ColumnSums };

const COPY = 0.98;
/** A column is called flat only if, at another type's rate, it would have varied in this many decisions. */
const SURPRISE = 20;
/** The decisions in which both columns must vary before their correlation counts. */
const EVIDENCE = 50;
const STANDARD_ERRORS = 3;

export async function spreadOf(source: AsyncIterable<ScoredDecision>): Promise<SpreadReport> {
  const groups = new Map<string, Group>();
  const layouts = new Map<ScoredPhase, readonly string[]>();
  let decisions = 0;
  for await (const { phase, unit, menu, columns } of source) {
    const known = layouts.get(phase) ?? columns;
    if (known !== columns && known.join() !== columns.join())
      throw new HexlanceError(`These logs differ in their ${phase} columns. Give logs of one version at a time`);
    layouts.set(phase, columns);
    // An ejected crew has no fight to weigh.
    if (unit.type === 'crew') continue;
    decisions++;
    const add = (by: Split['by'], type: string, candidates: LoggedCandidate[]): void => {
      const key = `${phase} ${by} ${type}`;
      const group = groups.get(key) ?? { phase, by, type, sums: new ColumnSums(phase, columns) };
      groups.set(key, group);
      group.sums.add(unit, candidates);
    };
    add('actor', unit.type, menu);
    for (const [type, aimed] of groupBy(menu, ({ target }) => target?.type)) if (type) add('target', type, aimed);
  }
  const all = [...groups].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, group]) => group);
  return {
    decisions,
    splits: all.map(({ sums, ...split }) => ({
      ...split,
      candidates: sums.candidates,
      columns: columnsOf(sums),
      copies: copiesIn(sums).map(([a, b]) => ({
        features: [sums.columns[a].name, sums.columns[b].name],
        correlation: sums.correlation(a, b),
      })),
    })),
    exemptions: all.flatMap(({ sums, ...split }) =>
      sums.columns.flatMap(({ name, exempt, reason }) =>
        reason && exempt === sums.candidates ? [{ ...split, feature: name, reason }] : [],
      ),
    ),
    flags: all.flatMap((group) => {
      const peers = all.filter((other) => other !== group && other.phase === group.phase && other.by === group.by);
      return [...flatFlags(group, peers), ...copyFlags(group, peers)];
    }),
  };
}

function columnsOf(sums: ColumnSums): ColumnSpread[] {
  return sums.columns.map(({ name, applies, clamped, min, max, varied, chances }, index) => ({
    feature: name,
    applies: applies / sums.candidates,
    clamped: clamped / Math.max(1, applies),
    range: applies > 0 ? [min, max] : null,
    spread: sums.spread(index),
    varies: Math.min(1, varied / Math.max(1, chances)),
  }));
}

function isMeasured({ columns }: ColumnSums, a: number, b: number): boolean {
  return Math.min(columns[a].varied, columns[b].varied) >= EVIDENCE;
}

/** Whether a pair is no copy for one type, by more than chance would make of a copy for another (Fisher's z). */
function isLooser(other: ColumnSums, copied: ColumnSums, a: number, b: number): boolean {
  const [loose, tight] = [other, copied].map((sums) => ({
    correlation: Math.min(1, Math.abs(sums.correlation(a, b))),
    variance: 1 / (Math.min(sums.columns[a].varied, sums.columns[b].varied) - 3),
  }));
  const gap = Math.atanh(tight.correlation) - Math.atanh(loose.correlation);
  return loose.correlation < COPY && gap > STANDARD_ERRORS * Math.sqrt(loose.variance + tight.variance);
}

function copiesIn(sums: ColumnSums): [number, number][] {
  return upTo(sums.columns.length)
    .flatMap((b) => upTo(b).map((a): [number, number] => [a, b]))
    .filter(([a, b]) => isMeasured(sums, a, b) && Math.abs(sums.correlation(a, b)) >= COPY);
}

function flatFlags({ sums, ...split }: Group, peers: Group[]): Flag[] {
  return sums.columns.flatMap(({ name, varied, chances }, index): Flag[] => {
    const ranging = peers.find((peer) => {
      const other = peer.sums.columns[index];
      return other.varied >= SURPRISE && (chances * other.varied) / Math.max(1, other.chances) >= SURPRISE;
    });
    if (varied > 0 || !ranging) return [];
    const text = `${name} is flat in ${chances} decisions, but ranges for ${ranging.type}`;
    return [{ ...split, kind: 'flat', features: [name], unlike: ranging.type, text }];
  });
}

function copyFlags({ sums, ...split }: Group, peers: Group[]): Flag[] {
  return copiesIn(sums).flatMap(([a, b]): Flag[] => {
    const apart = peers.find((peer) => isMeasured(peer.sums, a, b) && isLooser(peer.sums, sums, a, b));
    if (!apart) return [];
    const features = [a, b].map((index) => sums.columns[index].name);
    const [here, there] = [sums, apart.sums].map((group) => group.correlation(a, b).toFixed(3));
    const text = `${features.join(' and ')} correlate at ${here}, but at ${there} for ${apart.type}`;
    return [{ ...split, kind: 'copy', features, unlike: apart.type, text }];
  });
}
