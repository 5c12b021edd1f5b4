// What `bot` and `join` share: playing one seat, through lost connections, to a printed result.

import { join } from 'node:path';
import type { Command } from 'commander';
import { Hexlance } from '../bot/hexlance.ts';
import { writeJson } from '../files/disk.ts';
import { RESULT, reportOf } from '../lab/game-report.ts';
import { playThrough, RETRIES } from '../seat/play.ts';
import type { Player } from '../seat/run-log.ts';
import { RunLog } from '../seat/run-log.ts';
import { Seat } from '../seat/seat.ts';
import { DEADLINE_MS } from '../seat/stopwatch.ts';
import type { SeatChannel } from '../wire/channel.ts';
import type { Address } from '../wire/tcp.ts';
import { connectToReferee } from '../wire/tcp.ts';
import type { BotOptions } from './bot-options.ts';
import { withBotOptions } from './bot-options.ts';
import { gameText, sayRound } from './game-text.ts';
import type { Common } from './options.ts';
import { jsonOption, outOption, whole } from './options.ts';
import { emit, say } from './output.ts';
import type { WatchOptions } from './watching.ts';
import { watchGame, withWatchOptions } from './watching.ts';

export interface SeatOptions extends BotOptions, Common, WatchOptions {
  deadline: number;
  retries: number;
}

export function withSeatOptions(command: Command): Command {
  return withWatchOptions(withBotOptions(command))
    .option(
      '--deadline <ms>',
      'a decision that takes longer gives the best order found so far',
      whole(1, 600_000),
      DEADLINE_MS,
    )
    .option('--retries <n>', 'attempts to take the seat again after losing the connection', whole(0, 10_000), RETRIES)
    .addOption(outOption())
    .addOption(jsonOption());
}

export async function playSeat(
  referee: () => Promise<Address>,
  player: Player,
  folder: string,
  options: SeatOptions,
): Promise<void> {
  const viewer = await watchGame(options, folder);
  // A game that we never reach leaves no log.
  const opened = [await connectToReferee(await referee())];
  const connect = async (): Promise<SeatChannel> => opened.pop() ?? connectToReferee(await referee());
  const startedAt = performance.now();
  const bot = new Hexlance(player.weights, player.effort, player.instructions);
  const log = new RunLog(folder, player);
  const seat = new Seat(bot, log, options.deadline);
  seat.onRound = sayRound;
  const onLoss = (reason: string, pauseMs: number): void => {
    log.note(`The connection was lost: ${reason}`);
    say(`${reason}. Trying again in ${pauseMs / 1000} s`);
  };
  try {
    await playThrough(seat, connect, onLoss, options.retries);
  } catch (error) {
    log.note('The game was cut short', error);
    throw error;
  } finally {
    log.close();
  }
  const report = reportOf(seat, bot.name, startedAt);
  writeJson(join(folder, RESULT.file), report);
  emit(options, report, gameText(report, folder));
  viewer?.gameOver();
}
