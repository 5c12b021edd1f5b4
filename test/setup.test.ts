import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { create } from 'tar';
import { expect, onTestFinished, test } from 'vitest';
import { hexlance, json, scratch, start } from './support/cli.ts';

const JAR = randomBytes(300_000);

function archiveOf(file) {
  const cwd = scratch();
  mkdirSync(join(cwd, 'megamek-0.49.12'));
  writeFileSync(join(cwd, 'megamek-0.49.12', file), JAR);
  create({ cwd, gzip: true, sync: true, file: join(cwd, 'release.tar.gz') }, ['megamek-0.49.12']);
  return readFileSync(join(cwd, 'release.tar.gz'));
}

async function serve(answer) {
  const server = createServer((_, response) => answer(response)).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}/release.tar.gz`;
}

const leftIn = (cwd) => readdirSync(join(cwd, 'cache'), { recursive: true });
const half = (bytes) => bytes.subarray(0, bytes.length >> 1);

test('"setup" unpacks a release into the cache, once', async () => {
  const [cwd, archive] = [scratch(), archiveOf('MegaMek.jar')];
  const url = await serve((response) => response.end(archive));
  const { install, downloaded } = await json(['setup', '--url', url], { cwd });
  expect([downloaded, readFileSync(join(install, 'MegaMek.jar')).equals(JAR)]).toEqual([true, true]);
  expect(await json(['setup', '--url', url], { cwd })).toMatchObject({ install, downloaded: false });
});

test.each([
  ['a missing file', (response) => response.writeHead(404).end()],
  ['a page that is no archive', (response) => response.end('<html></html>')],
  ['an archive of something else', (response) => response.end(archiveOf('readme.txt'))],
  ['an archive cut short', (response) => response.end(half(archiveOf('MegaMek.jar')))],
  ['a dropped connection', (response) => response.write(half(archiveOf('MegaMek.jar')), () => response.destroy())],
])('after %s, nothing is half-installed', async (_, answer) => {
  const cwd = scratch();
  const { code, stderr } = await hexlance(['setup', '--url', await serve(answer)], { cwd });
  expect([code, stderr, leftIn(cwd)]).toEqual([1, expect.stringContaining('Nothing was installed'), ['megamek']]);
});

test('after Ctrl-C, nothing is half-installed', async () => {
  const [cwd, archive] = [scratch(), archiveOf('MegaMek.jar')];
  const setup = start(['setup', '--url', await serve((response) => response.write(half(archive)))], { cwd });
  await setup.says(/MiB/);
  setup.child.kill('SIGINT');
  expect([(await setup.ended).code, leftIn(cwd)]).toEqual([130, ['megamek']]);
});
