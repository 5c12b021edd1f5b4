import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DUELS, gamesBegun, resultsOf } from './support/arms.ts';
import { hexlance, json, scratch, start, until } from './support/cli.ts';
import { freePort, REDIS, startRedis } from './support/redis.ts';

test.skipIf(!REDIS)('with one of two workers killed in mid-game, each pair is counted exactly once', async () => {
  const [local, queued, url] = [scratch(), scratch(), await startRedis()];
  const arm = [...DUELS, '--games', 40, '--logs'];
  const [doomed, survivor] = [1, 2].map(() => start(['worker', '--queue', url, '--jobs', 1]));
  await Promise.all([doomed, survivor].map((worker) => worker.says(/Waiting for pairs/)));
  const bench = json([...arm, '--queue', url, '--out', queued]);
  const taken = (worker) => [...worker.output.stderr.matchAll(/Playing (pair-\d+)/g)].map(([, pair]) => pair);
  // Killed as it says that it has taken a pair.
  await new Promise((resolve) =>
    doomed.child.stderr.on('data', () => taken(doomed).length >= 2 && resolve(doomed.child.kill('SIGKILL'))),
  );
  expect(await bench).toMatchObject({ games: 40, stalls: 0, crashes: 0 });
  await until(() => doomed.child.signalCode !== null);
  expect(taken(survivor)).toContain(taken(doomed).at(-1));
  await json([...arm, '--out', local]);
  expect([gamesBegun(queued), resultsOf(queued)]).toEqual([40, resultsOf(local)]);
  expect(existsSync(join(queued, 'games', '00020b', 'decisions.jsonl'))).toBe(true);
});

test('a queue that does not answer gives one message, without its password', async () => {
  const host = `127.0.0.1:${await freePort()}`;
  const { code, stderr } = await hexlance([...DUELS, '--queue', `redis://:hunter2@${host}`]);
  expect([code, stderr]).toEqual([1, `hexlance: Cannot use the queue at ${host}: connect ECONNREFUSED ${host}\n`]);
});

test.skipIf(!REDIS)("a worker plays another author's bot only if it was started with that bot", async () => {
  const [local, queued, url] = [scratch(), scratch(), await startRedis()];
  const arm = [...DUELS, '--games', 2, '--opponent', 'example'];
  const stranger = start(['worker', '--queue', url, '--engine', 'arena', '--jobs', 1]);
  await stranger.says(/Waiting for pairs/);
  const { code, stderr } = await hexlance([...arm, '--queue', url, '--out', scratch()]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/Give a worker its file with --bot/)]);
  stranger.child.kill();
  await stranger.ended;
  await start(['worker', '--queue', url, '--engine', 'arena', '--jobs', 1, '--bot', 'example']).says(/Waiting for/);
  await json([...arm, '--queue', url, '--out', queued]);
  await json([...arm, '--out', local]);
  expect([gamesBegun(queued), resultsOf(queued)]).toEqual([2, resultsOf(local)]);
});
