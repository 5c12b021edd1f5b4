import type { Roster } from '../../arena/roster.ts';
import { playInArena } from '../arena-match.ts';
import type { Fixture } from '../fixture.ts';
import type { GameReport } from '../game-report.ts';
import type { Experiment } from './explorer.ts';
import { Explorer } from './explorer.ts';
import type { RoundAccount } from './ledger.ts';
import { Ledger } from './ledger.ts';

/** What one game has to teach. */
export interface Lesson {
  accounts: RoundAccount[];
  experiments: Experiment[];
}

/** Plays a fixture that asks for a lesson. */
export function study(fixture: Fixture, roster: Roster): GameReport {
  const { ours, seed, side } = fixture;
  const explorer =
    fixture.study === 'explore' && ours.type === 'hexlance' ? new Explorer(ours.weights, seed) : undefined;
  const auditor = new Ledger(side, seed);
  const report = playInArena(fixture, roster, { bot: explorer, auditor });
  return { ...report, lesson: { accounts: auditor.accounts(), experiments: explorer?.experiments ?? [] } };
}
