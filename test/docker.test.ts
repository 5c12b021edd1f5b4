// No engine is needed: Compose checks the file, and the services' own commands run as local processes.
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { packaged } from '../src/files/disk.ts';
import { findInstall } from '../src/megamek/install.ts';
import { scratch, start, until } from './support/cli.ts';
import { freePort, REDIS, startRedis } from './support/redis.ts';

const FILE = packaged('docker/compose.yaml');
const { services } = parse(readFileSync(FILE, 'utf8'), { merge: true });
const COMPOSE = [['docker-compose'], ['docker', 'compose']].find(
  ([name, ...args]) => spawnSync(name, [...args, 'version']).status === 0,
);

/** A service's words, with what only exists in a container swapped for something local. */
const localised = (words, swaps) =>
  words.map((word) => Object.entries(swaps).reduce((text, [from, to]) => text.replaceAll(from, to), String(word)));

test.skipIf(!COMPOSE)('Compose accepts the file, and only a match starts by default', () => {
  const config = (...args) =>
    execFileSync(COMPOSE[0], [...COMPOSE.slice(1), '-f', FILE, ...args, 'config', '--services'], { encoding: 'utf8' });
  expect(config().trim().split('\n').sort()).toEqual(['bot', 'megamek']);
  expect(config('--profile', '*').trim().split('\n').sort()).toEqual(['bench', 'bot', 'megamek', 'queue', 'worker']);
});

test.each(Object.keys(services))('the %s service is not root, has a memory limit, and publishes no port', (name) => {
  expect(services[name]).toMatchObject({
    user: expect.stringMatching(/^(node|valkey)$/),
    mem_limit: expect.any(String),
  });
  expect(services[name].ports).toBeUndefined();
});

test.skipIf(!findInstall())("the megamek and bot services' commands play a match against Princess", async () => {
  const [cwd, port] = [scratch(), await freePort()];
  const swaps = { '0.0.0.0': '127.0.0.1', 'megamek:': '127.0.0.1:', 2347: port, '/tmp/': `${cwd}/` };
  const host = start([...localised(services.megamek.command, swaps), '--rounds', 3, '--port', 0], { live: true, cwd });
  const [check, ...args] = localised(services.megamek.healthcheck.test.slice(1), swaps);
  expect(spawnSync(check, args).status).toBe(1);
  await until(() => spawnSync(check, args).status === 0 || host.child.exitCode !== null);
  const bot = await start(localised(services.bot.command, swaps), { cwd }).ended;
  expect([bot.code, (await host.ended).code]).toEqual([0, 0]);
  const results = readdirSync(join(cwd, 'runs')).map((run) =>
    JSON.parse(readFileSync(join(cwd, 'runs', run, 'result.json'), 'utf8')),
  );
  expect(results).toMatchObject([
    { engine: 'megamek', rounds: 3 },
    { engine: 'megamek', rounds: 3 },
  ]);
});

test.skipIf(!REDIS)("the worker and bench services' commands play an arm", async () => {
  const swaps = { 'redis://queue:6379': await startRedis() };
  start(localised(services.worker.command, swaps));
  const shortened = ['--engine', 'arena', '--effort', 'fast', '--games', 2, '--json'];
  const { stdout } = await start([...localised(services.bench.command, swaps), ...shortened]).ended;
  expect(JSON.parse(stdout)).toMatchObject({ games: 2, stalls: 0 });
});
