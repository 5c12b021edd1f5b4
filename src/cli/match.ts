import { join } from 'node:path';
import type { Command } from 'commander';
import { Roster } from '../arena/roster.ts';
import { DEFAULT_SCENARIO, loadBattle } from '../files/battle.ts';
import { writeJson } from '../files/disk.ts';
import { playInArenaOverTcp } from '../lab/arena-match.ts';
import { nameOf } from '../lab/contestant.ts';
import { type GameReport, RESULT } from '../lab/game-report.ts';
import { playOnMegaMek } from '../lab/megamek-match.ts';
import { MegaMekVenue } from '../megamek/venue.ts';
import type { ContestOptions } from './contest-options.ts';
import { contestOf, withContestOptions } from './contest-options.ts';
import { gameText, sayRound } from './game-text.ts';
import { freshSeed, gameFolder, seedNumber } from './options.ts';
import { emit, say } from './output.ts';
import type { LiveViewer, WatchOptions } from './watching.ts';
import { watchGame, withWatchOptions } from './watching.ts';

export interface MatchOptions extends ContestOptions, WatchOptions {
  seed?: number;
}

export function withMatchOptions(command: Command): Command {
  return withContestOptions(command)
    .argument('[scenario]', 'a MegaMek .mms file. Our bot takes the first faction (default: a 4 v 4 of ours)')
    .option(
      '--seed <n>',
      'in the arena it fixes the whole game. On MegaMek it fixes only our bot and the scenario, not the dice or Princess',
      seedNumber,
    );
}

export async function playMatch(
  command: string,
  scenario: string | undefined,
  options: MatchOptions,
): Promise<{ report: GameReport; folder: string; viewer?: LiveViewer }> {
  const { engine, install, ours, theirs } = contestOf(options);
  const seed = options.seed ?? freshSeed();
  const venue = engine === 'megamek' ? await MegaMekVenue.open(options.megamek, say) : undefined;
  const battle = loadBattle(scenario ?? DEFAULT_SCENARIO, seed, install);
  const fixture = { battle, seed, side: 0, ours, theirs, roundLimit: options.rounds };
  const folder = gameFolder(options, command);
  say(
    `${battle.scenario.name}: ${nameOf(ours)} against ${nameOf(theirs)}, ${venue ? `on MegaMek ${venue.megamek.release}` : 'in the arena'}, seed ${seed}`,
  );
  const viewer = await watchGame(options, folder);
  const playing = { folder, onRound: sayRound };
  const report = venue
    ? await playOnMegaMek(fixture, venue, { ...playing, crewsHoldOut: true }).finally(() => venue.close())
    : await playInArenaOverTcp(fixture, new Roster(), playing);
  writeJson(join(folder, RESULT.file), report);
  return { report, folder, viewer };
}

export function register(program: Command): void {
  withWatchOptions(withMatchOptions(program.command('match')))
    .description('play one game: host, bot and opponent in one command')
    .action(async (scenario: string | undefined, options: MatchOptions) => {
      const { report, folder, viewer } = await playMatch('match', scenario, options);
      const hint =
        report.engine === 'arena'
          ? '\nTo play the real Princess: npx hexlance setup, then npx hexlance match --engine megamek'
          : '';
      emit(options, report, gameText(report, folder) + hint);
      viewer?.gameOver();
      if (report.incident) process.exitCode = 1;
    });
}
