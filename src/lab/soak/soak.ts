import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Battle } from '../../files/battle.ts';
import { layBattle } from '../../files/battle.ts';
import { readText, readVersioned, writeJson, writeWhole } from '../../files/disk.ts';
import { parseScenario } from '../../files/scenario-file.ts';
import { HexlanceError } from '../../game/errors.ts';
import type { ScenarioUnit } from '../../game/scenario.ts';
import type { MegaMekVenue } from '../../megamek/venue.ts';
import type { Journal } from '../../seat/journal.ts';
import type { Player } from '../../seat/run-log.ts';
import type { Counts } from '../../seat/tally.ts';
import { emptyTally, totalOf } from '../../seat/tally.ts';
import { opposingSeats } from '../fixture.ts';
import type { Incident } from '../game-report.ts';
import { playOnMegaMek } from '../megamek-match.ts';
/** One game of a soak, in which our bot has every seat. */
export interface SoakGame {
  name: string;
  rounds: number;
  seconds: number;
  /** Of all the seats. */
  decisions: Counts;
  incident?: Incident;
  /** Why it was not played. */
  skipped?: string;
}

export interface SoakReport {
  release: string;
  played: number;
  decisions: Counts;
  /** Refusals over orders sent. */
  refusedShare: number;
  passed: boolean;
  games: SoakGame[];
}

export interface SoakTrial {
  name: string;
  battle(): Battle;
}

export interface SoakOptions {
  player: Player;
  roundLimit: number;
  /** In seconds, for each game. */
  timeLimit: number;
  folder: string;
  onGame(game: SoakGame): void;
}

const SOAK_GAME = { format: 'hexlance-soak-game', version: 1 } as const;
export const MOST_REFUSED = 0.001;

/** A few start units off the board. Those are left to deploy. */
function shippedBattle(path: string, install: string): Battle {
  const scenario = parseScenario(readText(path, 'scenario'), path);
  const starting = (keep: (start: { column: number; row: number }) => boolean): Battle => {
    const placed = (unit: ScenarioUnit): ScenarioUnit =>
      unit.start && keep(unit.start) ? unit : { ...unit, start: undefined };
    const factions = scenario.factions.map((faction) => ({ ...faction, units: faction.units.map(placed) }));
    return layBattle({ ...scenario, factions }, dirname(path), 1, install);
  };
  const { width, height } = starting(() => false).map;
  return starting(({ column, row }) => column < width && row < height);
}

/** The scenarios that ship with a MegaMek. */
export function shippedTrials(install: string): SoakTrial[] {
  const shelf = join(install, 'data', 'scenarios');
  const files = readdirSync(shelf, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.toLowerCase().endsWith('.mms'),
  );
  return files.sort().map((file) => ({
    name: file.replace(/\.mms$/i, '').replace(/\W+/g, '-'),
    battle: () => shippedBattle(join(shelf, file), install),
  }));
}

/** The other seats share one journal, which keeps their notes and the orders that were refused. */
function notesOnly(notes: string[]): Journal {
  return {
    heard: () => {},
    said: () => {},
    flush: () => {},
    decided: ({ unit, situation, refusals }) =>
      notes.push(...refusals.map((refusal) => JSON.stringify({ unit, situation, refusal }))),
    note: (text, error) => notes.push(error instanceof Error ? `${text}: ${error.stack}` : text),
  };
}

/** Plays each trial that `folder` has no result for. */
export async function soak(
  trials: readonly SoakTrial[],
  venue: MegaMekVenue,
  { player, roundLimit, timeLimit, folder, onGame }: SoakOptions,
): Promise<SoakReport> {
  const ours = { type: 'hexlance', ...player } as const;
  const games: SoakGame[] = [];
  for (const { name, battle } of trials) {
    const saved = join(folder, name, 'soak.json');
    const play = async (): Promise<SoakGame> => {
      const fixture = { battle: battle(), seed: 1, side: 0, ours, theirs: ours, roundLimit };
      const notes: string[] = [];
      const opponents = opposingSeats(fixture, notesOnly(notes));
      const report = await playOnMegaMek(fixture, venue, {
        folder: join(folder, name),
        opponents,
        timeLimit,
        dice: fixture.seed,
      });
      writeWhole(join(folder, name, 'others.log'), notes.join('\n'));
      const { decisions } = totalOf([report, ...[...opponents.values()].map(({ tally }) => tally)]);
      return { name, rounds: report.rounds, seconds: report.seconds, decisions, incident: report.incident };
    };
    // What is thrown comes before the game: a scenario that this MegaMek, or we, cannot load.
    const unplayed = (error: unknown): SoakGame => {
      if (!(error instanceof HexlanceError)) throw error;
      return { name, rounds: 0, seconds: 0, decisions: emptyTally().decisions, skipped: error.message };
    };
    const game = existsSync(saved) ? readVersioned<SoakGame>(saved, SOAK_GAME) : await play().catch(unplayed);
    writeJson(saved, { ...SOAK_GAME, ...game });
    games.push(game);
    onGame(game);
  }
  const { decisions } = totalOf(games.map((game) => ({ ...emptyTally(), decisions: game.decisions })));
  const refusedShare = decisions.refused / Math.max(1, decisions.answered + decisions.refused);
  const played = games.filter(({ skipped }) => !skipped).length;
  const passed =
    played > 0 && refusedShare < MOST_REFUSED && decisions.degraded === 0 && games.every(({ incident }) => !incident);
  return { release: venue.megamek.release, played, decisions, refusedShare, passed, games };
}
