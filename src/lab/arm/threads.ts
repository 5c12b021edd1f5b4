import { Piscina } from 'piscina';
import { packaged } from '../../files/disk.ts';
import { HexlanceError, messageOf } from '../../game/errors.ts';
import { offeredModules } from '../bot-module.ts';
import type { Fixture } from '../fixture.ts';
import type { GameReport } from '../game-report.ts';

export interface ArenaThreads {
  play(fixture: Fixture, folder?: string): Promise<GameReport>;

  close(): Promise<void>;
}

/** Threads that play arena games, one game each at a time. */
export function arenaThreads(count: number): ArenaThreads {
  const pool = new Piscina({
    filename: packaged('dist/lab/arm/arena-thread.js'),
    minThreads: count,
    maxThreads: count,
    // A game makes much short-lived garbage.
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  return {
    play: (fixture, folder) =>
      // An error loses its class on the way out of a thread, and what is thrown there is a refusal to play.
      pool
        .run([fixture, folder, offeredModules()], { name: 'playGame' })
        .catch((error) => Promise.reject(new HexlanceError(messageOf(error)))),
    close: () => pool.destroy(),
  };
}
