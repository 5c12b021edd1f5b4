import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { readWeights } from '../src/files/weights-file.ts';
import { playInArena } from '../src/lab/arena-match.ts';
import { describeSuite, pairOf } from '../src/lab/arm/plan.ts';
import { runArm } from '../src/lab/arm/run.ts';
import { runnerOf } from '../src/lab/arm/runner.ts';
import { DUELS, gamesBegun, resultsOf } from './support/arms.ts';
import { hexlance, json, scratch, start, until } from './support/cli.ts';
import { battleOf, fixtureOf, roster, scenarioText } from './support/games.ts';

function planOf({ battle, ours, theirs }) {
  const suite = { name: 'test', battles: [battle] };
  return [{ engine: 'arena', suite: describeSuite(suite), seed: 1, ours, theirs, roundLimit: 40 }, suite];
}

function armPlayedBy(play, folder) {
  const runner = runnerOf(
    1,
    async (fixture) => play(fixture),
    async () => {},
  );
  return runArm(...planOf(fixtureOf(['Atlas AS7-D;N,8,12'], ['Locust LCT-1V;S,8,5'])), runner, {
    folder,
    pairs: 1,
    logs: false,
  });
}

test('an arm killed with SIGKILL resumes to the same results as an unbroken one', async () => {
  const [whole, broken] = [scratch(), scratch()];
  const summary = await json([...DUELS, '--games', 60, '--out', whole]);
  const doomed = start([...DUELS, '--games', 60, '--out', broken, '--jobs', 1]);
  await until(() => gamesBegun(broken) >= 5);
  doomed.child.kill('SIGKILL');
  await doomed.ended;
  expect(existsSync(join(broken, 'summary.json'))).toBe(false);
  const resumed = await json([...DUELS, '--games', 60, '--out', broken]);
  expect(resultsOf(broken)).toEqual(resultsOf(whole));
  expect(resumed).toMatchObject({
    engine: 'arena',
    games: 60,
    score: summary.score,
    interval: summary.interval,
    stalls: 0,
  });
  expect(await json(['compare', whole, broken])).toMatchObject({ pairs: 30, difference: 0, withinNoise: true });
  expect((await hexlance([...DUELS, '--out', broken, '--seed', 2])).stderr).toMatch(/differs in: seed/);
});

test('the bot against itself has 50% inside its interval, and does worse than against random', async () => {
  const [mirror, easy] = [scratch(), scratch()];
  // A 95% interval misses on one seed in twenty, as seed 1 does. arena.test.ts checks the symmetry exactly.
  const { interval } = await json([...DUELS, '--games', 100, '--opponent', 'baseline', '--seed', 2, '--out', mirror]);
  expect([interval[0] < 0.5, interval[1] > 0.5]).toEqual([true, true]);
  await json([...DUELS, '--games', 60, '--opponent', 'random', '--out', easy]);
  const { difference, withinNoise } = await json(['compare', easy, mirror]);
  expect([difference > 0, withinNoise]).toEqual([true, false]);
});

test('a sequential test stops a one-sided arm early', async () => {
  const { games, sequential } = await json([...DUELS, '--games', 2000, '--opponent', 'random', '--sprt', '0,100']);
  expect([games < 200, sequential.verdict]).toEqual([true, 'H1']);
});

test.each([
  ['only defaults', (fixture) => playInArena(fixture, roster, { bot: { name: 'mute', decide() {} } }), /defaulted/],
  [
    'never starts',
    (fixture) => ({ ...playInArena({ ...fixture, roundLimit: 0 }, roster), decisions: { answered: 0 } }),
    /answered no turn/,
  ],
])('an arm whose bot %s fails at the smoke test, with no score', async (_, play, fault) => {
  const folder = scratch();
  await expect(armPlayedBy(play, folder)).rejects.toThrow(fault);
  expect([gamesBegun(folder), existsSync(join(folder, 'summary.json'))]).toEqual([0, false]);
});

test("the opponent's stall is counted, and its game is played again", async () => {
  let played = 0;
  const stall = { kind: 'stall', side: 'theirs', text: 'She stood still' };
  const summary = await armPlayedBy(
    (fixture) => ({ ...playInArena(fixture, roster), incident: ++played === 2 ? stall : undefined }),
    scratch(),
  );
  expect([played, summary]).toMatchObject([4, { games: 2, stalls: 1, incidents: [stall] }]);
});

test('a pair swaps forces, except in a handicap', () => {
  const ourDesigns = (extra) => {
    const battle = battleOf(scenarioText(['Locust LCT-1V'], ['Atlas AS7-D']) + extra);
    return pairOf(...planOf({ battle }), 0).map(({ battle: { scenario }, side }) => [
      scenario.factions[side].edge,
      scenario.factions[side].units[0].design,
    ]);
  };
  expect(ourDesigns('').flat()).toEqual(['S', 'Locust LCT-1V', 'N', 'Atlas AS7-D']);
  expect(ourDesigns('HexlanceHandicap=true').flat()).toEqual(['S', 'Locust LCT-1V', 'N', 'Locust LCT-1V']);
});

test('exported names stay text, though they look like a formula, a number or a date', async () => {
  const cwd = scratch();
  const text = scenarioText(['Atlas AS7-D'], ['Locust LCT-1V'])
    .replace('Name=Test', 'Name==1+1')
    .replaceAll('Blue', '007')
    .replaceAll('Red', '1-2');
  writeFileSync(join(cwd, 'odd.mms'), text);
  await json(['bench', 'odd.mms', '--out', 'arm'], { cwd });
  const [games, units] = await readWorkbook(join(cwd, (await json(['export', 'arm'], { cwd })).file));
  const column = ({ data: [head, ...rows] }, name) => rows.map((row) => row[head.indexOf(name)]);
  expect([column(games, 'scenario'), column(games, 'faction')]).toEqual([
    ['=1+1', '=1+1'],
    ['007', '1-2'],
  ]);
  expect(column(units, 'design')).toContain('Atlas AS7-D');
});

test('"train" fits weights that play, and resumes to the same ones', async () => {
  const [whole, halves, suite] = [scratch(), scratch(), scratch()];
  await json(['scenarios', 'generate', '--count', 5, '--size', 1, '--out', suite]);
  const train = (out, rounds) =>
    json(['train', suite, '--games', 12, '--rounds', rounds, '--tunings', 1, '--out', out]);
  await Promise.all([train(whole, 2), train(halves, 1).then(() => train(halves, 2))]);
  const [first, second] = [whole, halves].map((out) => readWeights(join(out, 'weights.json')));
  expect(second).toEqual(first);
  expect(first.phases.movement).not.toEqual(readWeights('baseline').phases.movement);
  expect(first.assumptions).not.toEqual(readWeights('baseline').assumptions);
  const { origin } = JSON.parse(readFileSync(join(whole, 'weights.json'), 'utf8'));
  expect(origin.curve).toEqual(
    ['start', 'fit', 'fit', 'tune'].map((stage) => ({ stage, games: expect.any(Number), heldOut: expect.any(Number) })),
  );
  expect(readFileSync(join(whole, 'report.md'), 'utf8')).toMatch(/\| 3 \| tune \| 12 \|/);
  expect(await json(['smoke', DUELS[1], '--weights', join(whole, 'weights.json')])).toMatchObject({ passed: true });
});
