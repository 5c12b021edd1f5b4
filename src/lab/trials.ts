// The part of "hexlance doctor" that takes time: a short game, and a small check of our rules.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Roster, SHIPPED_ROSTER } from '../arena/roster.ts';
import { loadBattle } from '../files/battle.ts';
import { packaged } from '../files/disk.ts';
import { readWeights } from '../files/weights-file.ts';
import { sum } from '../game/collections.ts';
import { HexlanceError } from '../game/errors.ts';
import type { MegaMek } from '../megamek/build.ts';
import { type Checkup, checkup, REPORT_IT } from '../megamek/doctor.ts';
import { unitNames } from '../megamek/staging.ts';
import { MegaMekVenue } from '../megamek/venue.ts';
import { parseContestant } from './contestant.ts';
import type { GameReport } from './game-report.ts';
import { smokeFaults } from './game-report.ts';
import { playOnMegaMek } from './megamek-match.ts';
import { type CheckReport, checkRules } from './probes/check.ts';
import { Theatre } from './probes/theatre.ts';

const ROUNDS = 3;
/** The same cases each time, so that the verdict on an install is not a matter of luck. */
const SAMPLE = { seed: 1, scale: 0.01, sample: 'held-out', type: 'mek' } as const;
/** One odd scene is much of so small a sample. A broken adapter gets far more wrong than this. */
const LEAST_AGREEMENT = 0.75;

export interface Trials {
  checks: Checkup[];
  game?: Pick<GameReport, 'rounds' | 'decisions' | 'byPhase' | 'incident'>;
  rules?: Pick<CheckReport, 'agreement'> & { disagreements: unknown[] };
  /** What MegaMek logged during the game. */
  log: string;
}

/** Throws if a kind of question with a floor is answered wrongly too often. Damage odds need a far larger sample. */
export function verdictOn({ agreement }: Pick<CheckReport, 'agreement'>): string {
  const wrong = agreement.filter(({ asked, agreed, floor }) => floor !== undefined && agreed < LEAST_AGREEMENT * asked);
  if (wrong.length > 0)
    throw new HexlanceError(
      `MegaMek disagrees on ${wrong.map(({ kind, asked, agreed }) => `${kind} (${asked - agreed} of ${asked})`).join(', ')}`,
    );
  return `MegaMek agrees on ${sum(agreement, ({ agreed }) => agreed)} of ${sum(agreement, ({ asked }) => asked)} questions`;
}

export async function runTrials(megamek: MegaMek, say: (line: string) => void): Promise<Trials> {
  const trials: Trials = { checks: [], log: '' };
  const mend = `Please ${REPORT_IT}`;
  const game = await checkup('Game', mend, async () => {
    say(`Playing ${ROUNDS} rounds against Princess`);
    const [ours, theirs] = [
      { type: 'hexlance', weights: readWeights(), effort: 'fast' } as const,
      parseContestant('princess', 'fast', false),
    ];
    const fixture = {
      battle: loadBattle(packaged('scenarios/duel.mms'), 1),
      seed: 1,
      side: 0,
      ours,
      theirs,
      roundLimit: ROUNDS,
    };
    const venue = new MegaMekVenue(megamek, say);
    const folder = mkdtempSync(join(tmpdir(), 'hexlance-'));
    try {
      const report = await playOnMegaMek(fixture, venue, { folder });
      const { rounds, decisions, byPhase, incident } = report;
      trials.game = { rounds, decisions, byPhase, incident };
      const faults = smokeFaults(report);
      if (faults.length > 0) throw new HexlanceError(faults.join('; '));
      return `${rounds} rounds, with ${decisions.answered} orders taken and ${decisions.refused} refused`;
    } finally {
      const log = join(folder, 'megamek.log');
      venue.saveLogs(log);
      venue.close();
      trials.log = existsSync(log) ? readFileSync(log, 'utf8') : '';
      rmSync(folder, { recursive: true, force: true });
    }
  });
  const rules = await checkup('Rules', mend, async () => {
    const names = await unitNames(megamek, say);
    // Our own roster spares the reading of every design in the install.
    const listings = new Roster([SHIPPED_ROSTER])
      .listings()
      .filter(({ design }) => names.has(design.name.toLowerCase()));
    const theatre = new Theatre(megamek, names);
    const { agreement, disagreements } = await checkRules(theatre, listings, { ...SAMPLE, say }).finally(() =>
      theatre.close(),
    );
    trials.rules = {
      agreement,
      disagreements: disagreements.map(({ board, questions: [question], count, ours }) => ({
        board,
        question,
        count,
        ours,
      })),
    };
    return verdictOn({ agreement });
  });
  return { ...trials, checks: [game, rules] };
}
