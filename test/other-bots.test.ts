import { once } from 'node:events';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { packaged } from '../src/files/disk.ts';
import { offerModule } from '../src/lab/bot-module.ts';
import { botOf } from '../src/lab/contestant.ts';
import { ANY_FREE_PORT, addressText, openDoor } from '../src/wire/tcp.ts';
import { DUELS } from './support/arms.ts';
import { hexlance, json, launch, scratch, start } from './support/cli.ts';

const EXAMPLE = packaged('dist/examples/brawler.js');
const ONE_PAIR = [...DUELS, '--games', 2, '--jobs', 1];

function moduleOf(text) {
  const path = join(scratch(), 'rival.mjs');
  writeFileSync(path, text);
  return path;
}

test('the example is under 60 lines, and takes only the public entry point', () => {
  const source = readFileSync(packaged('examples/brawler.ts'), 'utf8');
  expect(source.trimEnd().split('\n').length).toBeLessThan(60);
  expect([...source.matchAll(/from '(?!node:)(.*)'/g)].map(([, name]) => name)).toEqual(['hexlance', 'hexlance']);
});

test('the example and our own bot play each other over WebSocket', async () => {
  const seats = ['--seat', 'Blue=bot', '--seat', 'Red=bot', '--bot-port', 0, '--websocket'];
  const host = start(['host', packaged('scenarios/duel.mms'), '--engine', 'arena', '--seed', 1, ...seats, '--json']);
  const [, first, second] = await host.says(/--connect (ws:\S+)\n.*--connect (ws:\S+)\n/);
  const example = launch(process.execPath, [EXAMPLE, second]).ended;
  const ours = await json(['bot', '--connect', first, '--effort', 'fast']);
  const hosted = JSON.parse((await host.ended).stdout);
  expect([ours.winner, ours.rounds]).toEqual([hosted.winner, hosted.rounds]);
  expect(ours.damage).toBeGreaterThan(0);
  expect(await example).toMatchObject({ code: 0, stdout: expect.stringContaining(`rounds: ${hosted.rounds}`) });
});

test("a seat's WebSocket turns away a page from another site, and text is an error", async () => {
  const door = await openDoor({ ...ANY_FREE_PORT, websocket: true });
  const url = addressText(door.address);
  await expect(once(new WebSocket(url, { origin: 'https://example.test' }), 'open')).rejects.toThrow(/401/);
  const socket = new WebSocket(url);
  await once(socket, 'open');
  socket.send('hello');
  await expect((await door.seat).incoming.next()).rejects.toThrow(/the protocol is binary/);
  socket.terminate();
});

test('a module is an opponent in an arm, which resumes only with the same code', async () => {
  const [out, rival] = [scratch(), moduleOf(`export { default } from ${JSON.stringify(EXAMPLE)};\n`)];
  const command = [...ONE_PAIR, '--opponent', rival, '--out', out];
  const summary = await json(command);
  expect(summary).toMatchObject({ opponent: 'rival', games: 2, crashes: 0 });
  expect(summary.opponentMoveMs.max).toBeGreaterThan(0);
  expect(readFileSync(join(out, 'arm.json'), 'utf8')).not.toContain('rival.mjs');
  appendFileSync(rival, '// changed\n');
  expect((await hexlance(command)).stderr).toMatch(/holds an arm that differs in: theirs/);
});

test.each([
  ['export default 3', /Cannot load the bot .*default export must be a function/],
  ['export default () => ({ decide() { throw new Error("oops") } })', /smoke test failed.*crash \(theirs\).*oops/],
  [
    'export default () => ({ decide: () => ({ order: { type: "move" } }) })',
    /crash \(theirs\).*An order of rival is not valid/,
  ],
])('a broken bot gives an error and no score: %s', async (text, message) => {
  const { code, stdout, stderr } = await hexlance([...ONE_PAIR, '--opponent', moduleOf(text)]);
  expect([code, stdout, stderr]).toEqual([1, '', expect.stringMatching(message)]);
});

test('a plan or a job that names a bot cannot make a process load it', () => {
  const named = JSON.parse(JSON.stringify(offerModule(moduleOf('export default () => ({ decide() {} })'))));
  expect(() => botOf(named, 1)).toThrow(/not started with the bot rival/);
});
