import { join } from 'node:path';
import type { Command } from 'commander';
import { Hexlance } from '../bot/hexlance.ts';
import { writeJson } from '../files/disk.ts';
import { RESULT, reportOf } from '../lab/game-report.ts';
import { play } from '../seat/play.ts';
import { type Player, RunLog } from '../seat/run-log.ts';
import { Seat } from '../seat/seat.ts';
import { type Address, connectToReferee } from '../wire/tcp.ts';
import { gameText, sayRound } from './game-text.ts';
import {
  type BotOptions,
  type Common,
  gameFolder,
  hostAndPort,
  jsonOption,
  outOption,
  playerOf,
  withBotOptions,
} from './options.ts';
import { emit } from './output.ts';

/** Plays the seat that a referee offers, and prints the result. */
export async function playSeat(referee: Address, player: Player, folder: string, options: Common): Promise<void> {
  const channel = await connectToReferee(referee);
  const startedAt = performance.now();
  const bot = new Hexlance(player.weights, player.effort);
  const log = new RunLog(folder, player);
  const seat = new Seat(bot, log);
  seat.onRound = sayRound;
  try {
    await play(seat, channel);
  } catch (error) {
    log.note('The game was cut short', error);
    throw error;
  } finally {
    log.close();
  }
  const report = reportOf(seat, bot.name, startedAt);
  writeJson(join(folder, RESULT.file), report);
  emit(options, report, gameText(report, folder));
}

export function register(program: Command): void {
  withBotOptions(program.command('bot'))
    .description('the socket client alone: play the seat that a bridge or an arena offers')
    .requiredOption('--connect <host:port>', 'where the referee listens', hostAndPort)
    .addOption(outOption())
    .addOption(jsonOption())
    .action((options: BotOptions & Common & { connect: Address }) =>
      playSeat(options.connect, playerOf(options), gameFolder(options, 'bot'), options),
    );
}
