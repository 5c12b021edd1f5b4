// --watch: the viewer, beside a game that is being played.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Command } from 'commander';
import { packaged } from '../files/disk.ts';
import { HexlanceError, messageOf } from '../game/errors.ts';
import { portNumber } from './options.ts';
import { say } from './output.ts';

export interface WatchOptions {
  watch?: boolean;
  watchPort?: number;
}

export interface LiveViewer {
  gameOver(): void;
}

export function withWatchOptions(command: Command): Command {
  return command
    .option('--watch', 'follow the game in a web page, which stays up until Ctrl-C')
    .option('--watch-port <port>', "the page's port (default: any free one)", portNumber);
}

/** Only for someone at a terminal. The address has been printed, so a machine with no browser is no fault. */
export async function openBrowser(url: string): Promise<void> {
  if (!process.stdout.isTTY) return;
  const { default: open } = await import('open');
  await open(url).then(
    (browser) => browser.on('error', () => {}),
    () => {},
  );
}

/** The viewer has a thread of its own and shares only the record's file with the game, so it cannot hold the game up. */
export async function watchGame(
  { watch, watchPort = 0 }: WatchOptions,
  folder: string,
): Promise<LiveViewer | undefined> {
  if (!watch) return undefined;
  const thread = new Worker(packaged('dist/viewer/watch-thread.js'), { workerData: { folder, port: watchPort } });
  // An error loses its class on the way out of a thread.
  const [url] = await once(thread, 'message').catch((error) => Promise.reject(new HexlanceError(messageOf(error))));
  thread.on('error', (error) => say(`The viewer has stopped, and the game goes on: ${messageOf(error)}`));
  say(`Watch the game at ${url}`);
  await openBrowser(url);
  return {
    gameOver(): void {
      thread.postMessage('over');
      say(`The viewer stays at ${url} until you press Ctrl-C`);
    },
  };
}
