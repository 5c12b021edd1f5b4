import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { DEFAULT_BEHAVIOR, STOCK_PRESETS } from '../src/bot/behavior.ts';
import { Hexlance } from '../src/bot/hexlance.ts';
import { packaged } from '../src/files/disk.ts';
import { sum } from '../src/game/collections.ts';
import { play } from '../src/seat/play.ts';
import { RunLog } from '../src/seat/run-log.ts';
import { Seat } from '../src/seat/seat.ts';
import { SKETCHES } from '../src/viewer/diagrams/sketches.ts';
import { Run } from '../src/viewer/run.ts';
import { connectToReferee } from '../src/wire/tcp.ts';
import { hexlance, json, scratch, start } from './support/cli.ts';
import { FAST } from './support/games.ts';
import { linesOf, recordedGame, rename, rewrite, served } from './support/records.ts';

/** The last first, so that each is reached by skipping and none by playing through. */
function decisionsOf(folder) {
  const game = new Run(folder).game('game');
  return [...game.recording.turns.keys()]
    .reverse()
    .map((turn) => game.decision(turn))
    .reverse();
}

function expectLoggedScores(decisions, folder) {
  const logged = linesOf(folder, 'decisions.jsonl').slice(1);
  expect(decisions.map(({ menu }) => menu.map(({ score }) => score))).toEqual(
    logged.map(({ menu }) => menu.map(({ score }) => score)),
  );
  for (const { points, score } of decisions.flatMap(({ menu }) => menu))
    expect(sum(points, (one) => one)).toBeCloseTo(score, 2);
}

const ON_AN_ERRAND = { behavior: { ...DEFAULT_BEHAVIOR, destinationEdge: 'east' }, presets: STOCK_PRESETS };

test.each([
  ['a plain game', { roundLimit: 8 }],
  ['a game under orders', { ours: { ...FAST, instructions: ON_AN_ERRAND } }],
])('every decision of %s is made again, and its contributions add up to the score that the bot used', (_, options) => {
  const folder = recordedGame(options);
  const decisions = decisionsOf(folder);
  expect(decisions.filter(({ notice }) => notice)).toEqual([]);
  expect(decisions.filter(({ source }) => source === 'recomputed').length).toBeGreaterThan(10);
  expect(decisions.some(({ allocation }) => allocation?.length)).toBe(true);
  expectLoggedScores(decisions, folder);
});

test('a record from a bot with other features says so, and shows what was logged', () => {
  const folder = recordedGame();
  const [name] = Object.entries(FAST.weights.phases.movement).reduce((a, b) => (b[1] < a[1] ? b : a));
  const [, other] = Object.keys(FAST.weights.phases.movement);
  for (const file of ['game.jsonl', 'decisions.jsonl'])
    rewrite(folder, file, (text) =>
      text
        .replaceAll(`"${name}"`, '"retired"')
        .replaceAll(`"${other}"`, '"retired_too"')
        .replaceAll('"route_distance"', '"old_route"'),
    );
  const decisions = decisionsOf(folder);
  const logged = decisions.filter(({ source }) => source === 'logged');
  expect(logged.some(({ notice }) => /would choose another order/.test(notice))).toBe(true);
  expect(logged.every(({ stands, notice }) => stands.length === 0 && /logged in the game/.test(notice))).toBe(true);
  expect(logged[0].columns.map((column) => column.name)).toContain('retired');
  expectLoggedScores(decisions, folder);
});

test('a refusal is shown with its decision, which is made again under the same ban', () => {
  const [played, folder] = [recordedGame({ roundLimit: 1 }), scratch()];
  const log = new RunLog(folder, FAST);
  const seat = new Seat(new Hexlance(FAST.weights, 'fast'), log);
  for (const { heard } of linesOf(played, 'game.jsonl').filter((entry) => entry.heard)) {
    seat.receive(heard, () => {});
    if (heard.phase === 'deployment' && heard.type === 'request')
      seat.receive({ type: 'refusal', request: heard.id, reason: 'deployment', text: 'Not there' }, () => {});
  }
  log.close();
  const [first] = decisionsOf(folder);
  expect(first).toMatchObject({ source: 'recomputed', refusals: [{ reason: 'deployment', text: 'Not there' }] });
  expect(first.text).not.toBe(first.refusals[0].order);
});

test.each(['kick', 'tanks'])('the stored MegaMek record "%s" opens whole', (name) => {
  const game = new Run(packaged(`test/recordings/${name}.jsonl`)).game('game');
  expect(game.recording.batch(0, false)).toMatchObject({ state: 'whole', fault: undefined });
  for (const [turn, { round }] of game.recording.turns.entries()) expect(game.decision(turn).round).toBe(round);
});

test('a record with a damaged line opens up to it, and names it', () => {
  const folder = recordedGame({ roundLimit: 1 });
  rewrite(folder, 'game.jsonl', (text) => text.split('\n').with(20, '{"heard":\0\0').join('\n'));
  const { recording } = new Run(folder).game('game');
  expect(recording.batch(0, false)).toMatchObject({ state: 'incomplete', fault: expect.stringMatching(/^Line 21 /) });
  expect(recording.turns.length).toBeGreaterThan(0);
});

test('each move leaves one DEBRIEF line, with the runner-up and the margin', () => {
  const folder = recordedGame();
  const moves = linesOf(folder, 'decisions.jsonl').filter(({ phase }) => phase === 'movement');
  const lines = linesOf(folder, 'hexlance.log').filter(({ msg }) => msg.startsWith('DEBRIEF'));
  expect(lines).toHaveLength(moves.length);
  for (const [index, { round, unit, menu }] of moves.entries()) {
    expect(lines[index].msg).toContain(`DEBRIEF round ${round} unit ${unit.id} ${unit.design}: `);
    if (menu.length > 1)
      expect(Number(/, over .* by ([\d.]+): /.exec(lines[index].msg)[1])).toBeCloseTo(menu[0].score - menu[1].score, 0);
  }
});

test('"explain" gives every candidate with every column, and a name stays in its cell', async () => {
  const folder = recordedGame();
  rename(folder, 'Marauder MAD-3R', '=Marauder\t1\n2');
  const [header, ...entries] = linesOf(folder, 'decisions.jsonl');
  const logged = entries.find(
    ({ round, phase, unit }) => round === 2 && phase === 'movement' && unit.design.startsWith('Marauder'),
  );
  const asked = ['explain', folder, '--round', 2, '--unit', 'marauder'];
  const [tsv, text] = await Promise.all([hexlance([...asked, '--phase', 'movement', '--tsv']), hexlance(asked)]);
  const [head, ...rows] = tsv.stdout
    .replace(/\n$/, '')
    .split('\n')
    .map((row) => row.split('\t'));
  expect(head.slice(7)).toEqual(header.columns.movement);
  expect(rows).toHaveLength(logged.candidates);
  expect(rows.every((row) => row.length === head.length)).toBe(true);
  expect([rows[0][3], rows[0][4], Number(rows[0][6])]).toEqual(["'=Marauder 1 2", 'chosen', logged.menu[0].score]);
  expect(text.stdout).toMatch(/Round 2, movement.*Tactic: .*Dropped on a first look.*Round 2, firing/s);
});

test('bad input to "view" and "explain" gets one clear error', async () => {
  const [folder, empty] = [recordedGame({ roundLimit: 1 }), scratch()];
  const cases = [
    [['view'], /no game or arm in runs/],
    [['view', join(folder, 'decisions.jsonl')], /is not a hexlance-game file/],
    [['view', folder, '--export', join(empty, 'game.jsonl')], /ends in \.html/],
    [['explain', folder, '--round', 1, '--unit', 'Atlas'], /give one of 0 \(Marauder/],
    [['explain', folder, '--round', 9, '--unit', 0], /no decision in round 9/],
  ];
  for (const [args, message] of cases) {
    const { code, stderr } = await hexlance(args);
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
  }
});

test('the server refuses other origins and hosts, and serves nothing outside the run', async () => {
  const url = await served(recordedGame({ roundLimit: 1 }));
  const { hostname, port, origin } = new URL(url);
  const status = async (path, headers) =>
    (await once(get({ hostname, port, path, headers }), 'response'))[0].resume().statusCode;
  expect(hostname).toBe('127.0.0.1');
  expect([await status('/'), await status('/run', { origin })]).toEqual([200, 200]);
  for (const headers of [
    { origin: 'http://example.test' },
    { origin: 'http://127.0.0.1:1' },
    { host: `example.test:${port}` },
    { 'sec-fetch-site': 'cross-site' },
  ])
    expect(await status('/run', headers)).toBe(403);
  for (const path of [
    '/../package.json',
    '/game.jsonl',
    '/decision?game=../game&turn=0',
    '/decision?game=game&turn=length',
  ])
    expect(await status(path)).toBe(404);
  await expect(
    once(new WebSocket(`ws://${hostname}:${port}/record?game=game`, { origin: 'http://example.test' }), 'open'),
  ).rejects.toThrow(/401/);
  const linked = scratch();
  symlinkSync(join(recordedGame({ roundLimit: 1 }), 'game.jsonl'), join(linked, 'game.jsonl'));
  expect(() => new Run(linked)).toThrow(/holds no game record/);
});

test('a viewer that never reads, and one that drops, hold up no game and change none of it', async () => {
  const game = [packaged('scenarios/duel.mms'), '--engine', 'arena', '--bot-port', 0, '--seed', 3];
  const played = async (watchers) => {
    const host = start(['host', ...game, ...(watchers ? ['--watch'] : [])]);
    const [, address] = await host.says(/--connect (\S+)/);
    await watchers?.((await host.says(/http(:\S+)/))[1]);
    const seat = new Seat(new Hexlance(FAST.weights, 'fast'));
    await play(seat, await connectToReferee(address));
    await host.says(/in \d+ rounds/);
    return [seat.result, seat.game.damageSeen];
  };
  const watchers = async (rest) => {
    const [stuck, dropped] = [0, 1].map(() => new WebSocket(`ws${rest}record?game=game`));
    onTestFinished(() => stuck.terminate());
    await Promise.all([once(stuck, 'open'), once(dropped, 'open')]);
    stuck.pause();
    dropped.terminate();
  };
  expect(await played(watchers)).toEqual(await played());
});

test('every feature has a diagram, and those in docs/ are what "features" draws', async () => {
  const out = join(scratch(), 'diagrams');
  mkdirSync(out);
  writeFileSync(join(out, 'mine.svg'), '<svg/>');
  const { features, tactics } = await json(['features', '--diagrams', out]);
  const names = [...features, ...tactics].map(({ name }) => name.replace(/^(given|taken)_/, ''));
  expect(names.filter((name) => !(name in SKETCHES))).toEqual([]);
  // It throws if a stranger's file was removed.
  rmSync(join(out, 'mine.svg'));
  const contents = (folder) =>
    readdirSync(folder)
      .sort()
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  expect(contents(packaged('docs/images/features'))).toEqual(contents(out));
});
