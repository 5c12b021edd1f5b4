import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { importedRoster, Roster } from '../arena/roster.ts';
import { upTo } from '../game/collections.ts';
import { HexlanceError } from '../game/errors.ts';
import { oddBattles } from '../lab/soak/draw.ts';
import type { SoakGame, SoakTrial } from '../lab/soak/soak.ts';
import { MOST_REFUSED, shippedTrials, soak } from '../lab/soak/soak.ts';
import { MegaMekVenue } from '../megamek/venue.ts';
import type { BotOptions } from './bot-options.ts';
import { playerOf, withBotOptions } from './bot-options.ts';
import { countsText } from './game-text.ts';
import type { Common } from './options.ts';
import { jsonOption, megaMekOption, outOption, runFolder, whole } from './options.ts';
import { emit, percent, say } from './output.ts';

interface Options extends BotOptions, Common {
  games: number;
  seed: number;
  rounds: number;
  minutes: number;
  shipped?: boolean;
}

function gameLine({ name, rounds, seconds, decisions, incident, skipped }: SoakGame): string {
  if (skipped) return `${name}: not played. ${skipped}`;
  return `${name}: ${rounds} rounds in ${seconds.toFixed(0)} s; ${countsText(decisions)}${incident ? `; ${incident.kind}: ${incident.text}` : ''}`;
}

function oddTrials({ games, seed }: Options, install: string, folder: string): SoakTrial[] {
  if (!existsSync(importedRoster()))
    throw new HexlanceError('The designs come from your MegaMek: run "hexlance roster import" first');
  const draw = oddBattles(install, new Roster([importedRoster()]).listings(), join(folder, 'scenarios'));
  return upTo(games).map((index) => ({ name: `odd-${seed + index}`, battle: () => draw(seed + index) }));
}

async function runSoak(options: Options): Promise<void> {
  const player = playerOf(options);
  const venue = await MegaMekVenue.open(options.megamek, say);
  const folder = runFolder(options, 'soak');
  const { install } = venue.megamek;
  const trials = options.shipped ? shippedTrials(install) : oddTrials(options, install, folder);
  const onGame = (game: SoakGame): void => say(gameLine(game));
  const report = await soak(trials, venue, {
    player,
    roundLimit: options.rounds,
    timeLimit: 60 * options.minutes,
    folder,
    onGame,
  }).finally(() => venue.close());
  const stopped = report.games.filter(({ incident }) => incident).length;
  emit(
    options,
    report,
    [
      `${report.played} of ${trials.length} games played on MegaMek ${report.release}, of which ${stopped} stopped early.`,
      `Decisions: ${countsText(report.decisions)}`,
      `Refused: ${percent(report.refusedShare, 3)}, where under ${percent(MOST_REFUSED)} is wanted. The soak ${report.passed ? 'passed' : 'failed'}. Logs: ${folder}`,
    ].join('\n'),
  );
  if (!report.passed) process.exitCode = 1;
}

export function register(program: Command): void {
  withBotOptions(program.command('soak'))
    .description(
      'look for stalls, crashes and refusals on MegaMek, with our bot in every seat. The same --out resumes it',
    )
    .option('--games <n>', 'on random official boards, designs, options and weather', whole(1, 100_000), 20)
    .option('--seed <n>', 'of the first game', whole(0, 2 ** 30), 1)
    .option('--shipped', "play MegaMek's own scenarios instead")
    .option('--rounds <n>', 'the most in a game', whole(1, 10_000), 10)
    .option('--minutes <n>', 'after this long, the round in play is the last', whole(1, 10_000), 10)
    .addOption(megaMekOption())
    .addOption(outOption())
    .addOption(jsonOption())
    .action(runSoak);
}
