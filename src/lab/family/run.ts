import { columnsOf, SCORED_PHASES } from '../../bot/features/basis.ts';
import type { Weights } from '../../bot/weights.ts';
import type { Battle } from '../../files/battle.ts';
import { weightsWith } from '../../files/weights-file.ts';
import { sum } from '../../game/collections.ts';
import { HexlanceError } from '../../game/errors.ts';
import { botOf, type Contestant } from '../contestant.ts';
import type { Fixture, PlayOptions } from '../fixture.ts';
import type { GameReport } from '../game-report.ts';
import { clusteredShare, type Interval } from '../statistics.ts';
import { watched } from '../watched.ts';
import { BEHAVIOURS } from './behaviours.ts';
import type { Family } from './family-file.ts';

export interface Rate {
  behaviour: string;
  occasions: number;
  rate: number;
  interval: Interval;
}

export interface FamilyResult extends Rate {
  games: number;
  /** The rate reaches the floor, and there was an occasion to. */
  passed: boolean;
  controls: Rate[];
}

export interface FamilyTrial {
  ours: Contestant;
  theirs: Contestant;
  seeds: readonly number[];
  situation(seed: number): Battle;
  play(fixture: Fixture, options: PlayOptions): GameReport | Promise<GameReport>;
}

export async function runFamily(
  family: Family,
  { ours, theirs, seeds, situation, play }: FamilyTrial,
): Promise<FamilyResult> {
  const names = [family.wants, ...family.controls];
  const games: [successes: number, occasions: number][][] = names.map(() => []);
  for (const seed of seeds) {
    const verdicts: boolean[][] = names.map(() => []);
    const bot = watched(botOf(ours, seed), (...turn) => {
      for (const [index, name] of names.entries()) verdicts[index].push(...(BEHAVIOURS[name].inOrder?.(...turn) ?? []));
    });
    const report = await play(
      { battle: situation(seed), seed, side: 0, ours, theirs, roundLimit: family.rounds },
      { bot },
    );
    if (report.incident || report.decisions.degraded > 0)
      throw new HexlanceError(
        `Seed ${seed} of ${family.name} was not played out: ${report.incident?.text ?? 'a planner failed'}`,
      );
    for (const [index, name] of names.entries()) {
      const seen = [...verdicts[index], ...(BEHAVIOURS[name].inResult?.(report) ?? [])];
      games[index].push([sum(seen, Number), seen.length]);
    }
  }
  const [wanted, ...controls] = names.map((behaviour, index) => ({ behaviour, ...clusteredShare(games[index]) }));
  return { ...wanted, games: seeds.length, passed: wanted.occasions > 0 && wanted.rate >= family.floor, controls };
}

/** `name` is an assumption, a feature in every phase that has it, or "phase.feature". */
export function reweighed(weights: Weights, name: string, value: number): Weights {
  const phases = SCORED_PHASES.flatMap((phase) =>
    columnsOf(phase).flatMap((column) => (name === column || name === `${phase}.${column}` ? [{ phase, column }] : [])),
  );
  if (phases.length === 0 && !Object.hasOwn(weights.assumptions, name))
    throw new HexlanceError(`There is no feature or assumption "${name}". docs/features.md lists them`);
  if (phases.length === 0) return weightsWith(weights, { [name]: value });
  const changed = phases.map(({ phase, column }) => [phase, { ...weights.phases[phase], [column]: value }]);
  return { ...weights, phases: { ...weights.phases, ...Object.fromEntries(changed) } };
}
