import type { Command } from 'commander';
import type { Address } from '../wire/tcp.ts';
import { playerOf } from './bot-options.ts';
import { gameFolder, hostAndPort } from './options.ts';
import type { SeatOptions } from './seating.ts';
import { playSeat, withSeatOptions } from './seating.ts';

export function register(program: Command): void {
  withSeatOptions(program.command('bot'))
    .description('the socket client alone: play the seat that a bridge or an arena offers')
    .requiredOption('--connect <host:port>', 'where the referee listens. For WebSocket, ws://HOST:PORT', hostAndPort)
    .action((options: SeatOptions & { connect: Address }) =>
      playSeat(async () => options.connect, playerOf(options), gameFolder(options, 'bot'), options),
    );
}
