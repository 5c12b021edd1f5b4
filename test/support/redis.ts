import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { launch, scratch } from './cli.ts';

export const REDIS = ['valkey-server', 'redis-server'].find((name) => spawnSync(name, ['--version']).status === 0);

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A server of the test's own, on loopback. */
export async function startRedis() {
  const port = await freePort();
  await launch(REDIS, ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], { cwd: scratch() }).says(
    /Ready to accept/,
  );
  return `redis://127.0.0.1:${port}`;
}
