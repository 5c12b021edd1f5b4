import { Piscina } from 'piscina';
import type { Weights } from '../../bot/weights.ts';
import { packaged } from '../../files/disk.ts';
import { HexlanceError, messageOf } from '../../game/errors.ts';
import type { Fixture } from '../fixture.ts';
import type { GameReport } from '../game-report.ts';
import type { Lesson } from '../train/lesson.ts';

export interface ArenaThreads {
  play(fixture: Fixture, folder?: string): Promise<GameReport>;
  study(fixtures: Fixture[], weights: Weights): Promise<Lesson>;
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
  // An error loses its class on the way out of a thread, and what is thrown there is a refusal to play.
  const run = <T>(name: string, task: unknown[]): Promise<T> =>
    pool.run(task, { name }).catch((error) => Promise.reject(new HexlanceError(messageOf(error))));
  return {
    play: (fixture, folder) => run('playGame', [fixture, folder]),
    study: (fixtures, weights) => run('studyGames', [fixtures, weights]),
    close: () => pool.destroy(),
  };
}
