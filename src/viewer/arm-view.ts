import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Roster } from '../arena/roster.ts';
import { readVersioned } from '../files/disk.ts';
import { HexlanceError } from '../game/errors.ts';
import { scoredDecisions } from '../lab/analysis/decisions.ts';
import { spreadOf } from '../lab/analysis/spread.ts';
import { playInArena } from '../lab/arena-match.ts';
import { describeSuite, loadSuite, pairOf, type Suite } from '../lab/arm/plan.ts';
import { codeDigest } from '../lab/arm/provenance.ts';
import { type ArmFile, ArmStore, type Pair } from '../lab/arm/store.ts';
import { type ArmSummary, summarise } from '../lab/arm/summary.ts';
import { GAME_RECORD } from '../seat/run-log.ts';
import type { GameListing, SpreadView } from './views.ts';

/** An arm's folder, as far as it had been played when it was opened. */
export class ArmView {
  readonly summary?: ArmSummary;
  readonly games: GameListing[] = [];
  /** For each game that can be opened, what gives the path of its record. */
  readonly records = new Map<string, () => string>();
  readonly #folder: string;
  readonly #arm: ArmFile;
  #scratch?: string;

  /** `isKept` says whether there is a record at a path. */
  constructor(folder: string, isKept: (path: string) => boolean) {
    const store = new ArmStore(folder);
    const pairs = store.pairs();
    this.#folder = folder;
    this.#arm = store.read();
    this.summary = this.#summaryOf([...pairs.values()]);
    const suite = replayableSuite(this.#arm);
    for (const [index, pair] of pairs) {
      for (const [leg, { scenario = '', faction, score, rounds, incident, replayed }] of pair.entries()) {
        const home = store.gameFolder(index, leg);
        const id = basename(home);
        const path = join(home, replayed ? `replay-${replayed.length}` : '', GAME_RECORD.file);
        this.games.push({ id, scenario, faction, score, rounds, incident: incident?.text });
        if (isKept(path)) this.records.set(id, () => path);
        else if (suite) this.records.set(id, () => this.#playAgain(suite, index, leg, pair));
      }
    }
  }

  async spread(): Promise<SpreadView> {
    try {
      return await spreadOf(scoredDecisions([join(this.#folder, 'games')]));
    } catch (error) {
      if (!(error instanceof HexlanceError)) throw error;
      // The page may be shared, and our paths are no part of the arm.
      return { error: error.message.replaceAll(this.#folder, basename(this.#folder)) };
    }
  }

  /** A sequential test stops counting before the last pairs end, and only its own summary knows where. */
  #summaryOf(pairs: Pair[]): ArmSummary | undefined {
    const path = join(this.#folder, 'summary.json');
    const stored = existsSync(path)
      ? readVersioned<ArmSummary>(path, { format: 'hexlance-summary', version: 1 })
      : undefined;
    if (stored && (stored.sequential || stored.games === 2 * pairs.length)) return stored;
    return pairs.length > 0 ? summarise(this.#arm, pairs) : undefined;
  }

  #playAgain(suite: Suite, index: number, leg: number, pair: Pair): string {
    if (this.#scratch === undefined) {
      const scratch = mkdtempSync(join(tmpdir(), 'hexlance-'));
      process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
      this.#scratch = scratch;
    }
    const folder = join(this.#scratch, `${index}-${leg}`);
    const again = playInArena(pairOf(this.#arm.plan, suite, index)[leg], new Roster(), { folder });
    if ((['score', 'rounds', 'damage'] as const).some((figure) => again[figure] !== pair[leg][figure]))
      throw new HexlanceError('This game kept no record, and it goes otherwise when it is played again');
    return join(folder, GAME_RECORD.file);
  }
}

/** An arena game follows from its seed, so one with no record can be played again by the same code on the same suite. */
function replayableSuite({ plan, provenance }: ArmFile): Suite | undefined {
  if (plan.engine !== 'arena' || plan.theirs.type === 'module' || provenance.code !== codeDigest()) return undefined;
  try {
    const suite = loadSuite(basename(plan.suite.name), plan.seed);
    return describeSuite(suite).digest === plan.suite.digest ? suite : undefined;
  } catch (error) {
    if (error instanceof HexlanceError) return undefined;
    throw error;
  }
}
