import type { Design } from '../game/design.ts';
import type { Phase } from '../game/request.ts';

/** How a decision ended. A refusal is not an ending: the turn is asked again. */
export type Ending = 'answered' | 'defaulted' | 'degraded';

export interface Counts {
  answered: number;
  refused: number;
  defaulted: number;
  degraded: number;
  /** Orders weighed, in all. */
  candidates: number;
}

/** What a seat's decisions came to, in one game or many. */
export interface Tally {
  decisions: Counts;
  byPhase: Record<string, Counts>;
  byUnitType: Record<string, Counts>;
  byMotion: Record<string, Counts>;
  /** How many distinct orders were refused once, twice, and so on. One refused often is a livelock. */
  refusalRepeats: Record<string, number>;
}

function noCounts(): Counts {
  return { answered: 0, refused: 0, defaulted: 0, degraded: 0, candidates: 0 };
}

export function emptyTally(): Tally {
  return { decisions: noCounts(), byPhase: {}, byUnitType: {}, byMotion: {}, refusalRepeats: {} };
}

function addCounts(into: Counts, more: Partial<Counts>): void {
  for (const name of Object.keys(more) as (keyof Counts)[]) into[name] += more[name] ?? 0;
}

function addUnder(into: Record<string, Counts>, key: string, more: Partial<Counts>): void {
  into[key] ??= noCounts();
  addCounts(into[key], more);
}

export function count(tally: Tally, phase: Phase, design: Design | undefined, counts: Partial<Counts>): void {
  addCounts(tally.decisions, counts);
  addUnder(tally.byPhase, phase, counts);
  if (!design) return;
  addUnder(tally.byUnitType, design.type, counts);
  addUnder(tally.byMotion, design.motion, counts);
}

export function totalOf(tallies: readonly Tally[]): Tally {
  const total = emptyTally();
  for (const tally of tallies) {
    addCounts(total.decisions, tally.decisions);
    for (const split of ['byPhase', 'byUnitType', 'byMotion'] as const) {
      for (const [key, counts] of Object.entries(tally[split])) addUnder(total[split], key, counts);
    }
    for (const [repeats, orders] of Object.entries(tally.refusalRepeats)) {
      total.refusalRepeats[repeats] = (total.refusalRepeats[repeats] ?? 0) + orders;
    }
  }
  return total;
}
