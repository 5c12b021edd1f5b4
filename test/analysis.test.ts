import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { columnsOf } from '../src/bot/features/basis.ts';
import { readWeights } from '../src/files/weights-file.ts';
import { upTo } from '../src/game/collections.ts';
import { Random } from '../src/game/random.ts';
import { counterfactual } from '../src/lab/analysis/counterfactual.ts';
import { scoredDecisions } from '../src/lab/analysis/decisions.ts';
import { playInArena } from '../src/lab/arena-match.ts';
import { meanInterval } from '../src/lab/statistics.ts';
import { refit } from '../src/lab/train/decision-fit.ts';
import { study } from '../src/lab/train/lesson.ts';
import { addRow, noMoments } from '../src/lab/train/moments.ts';
import { knobsOf, meritOf, signsBy, stepsFrom } from '../src/lab/train/outcome-tuning.ts';
import { flaggedColumns } from '../src/lab/train/trainer.ts';
import { json, scratch } from './support/cli.ts';
import { fixtureOf, roster } from './support/games.ts';

const COLUMNS = columnsOf('firing');
const MEK = { type: 'mek', bodyPlan: 'biped', canFall: true, tracksHeat: true };
const TANK = { type: 'vehicle', bodyPlan: 'one_turret', canFall: false, tracksHeat: false };

/** A log of independent features, which `plant` may spoil for vehicles as targets. */
function logWith(plant, tank = TANK) {
  const random = new Random(1);
  const decisions = upTo(400).map((index) => {
    const target = index % 2 ? MEK : tank;
    const menu = upTo(4).map(() => {
      const values = Object.fromEntries(COLUMNS.map((name) => [name, random.fraction()]));
      if (target === tank) Object.assign(values, plant(values));
      return { score: 0, target, features: COLUMNS.map((name) => values[name]) };
    });
    return { phase: 'firing', unit: MEK, menu };
  });
  const path = join(scratch(), 'decisions.jsonl');
  const header = { format: 'hexlance-decisions', version: 1, columns: { firing: COLUMNS } };
  writeFileSync(path, [header, ...decisions].map((line) => `${JSON.stringify(line)}\n`).join(''));
  return path;
}

test('"spread" flags nothing in sound logs, even if a crash cut the last line short', async () => {
  const path = logWith(() => ({}));
  appendFileSync(path, '{"phase":"fir');
  expect(await json(['spread', path])).toMatchObject({ decisions: 400, flags: [] });
});

test('"spread" catches a planted flat column', async () => {
  const { flags } = await json(['spread', logWith(() => ({ p_breach: 0.5 }))]);
  expect(flags).toMatchObject([{ kind: 'flat', by: 'target', type: 'vehicle', features: ['p_breach'], unlike: 'mek' }]);
});

test('"spread" catches a planted copy', async () => {
  const { flags } = await json(['spread', logWith(({ p_kill }) => ({ overkill: 0.9 * p_kill }))]);
  expect(flags).toMatchObject([{ kind: 'copy', by: 'target', type: 'vehicle', features: ['p_kill', 'overkill'] }]);
});

test('an absent column is exempt only where a fact says that it does not apply', async () => {
  const absent = () => ({ p_psr_threshold: null });
  const sound = await json(['spread', logWith(absent)]);
  expect(sound.flags).toEqual([]);
  expect(sound.exemptions).toContainEqual(
    expect.objectContaining({ feature: 'p_psr_threshold', reason: 'canFall is false' }),
  );
  const { flags } = await json(['spread', logWith(absent, { ...TANK, canFall: true })]);
  expect(flags).toMatchObject([{ kind: 'flat', features: ['p_psr_threshold'] }]);
});

test('a counterfactual changes no decision at the logged weight, and some when the weight is reversed', async () => {
  const [folder, force] = [scratch(), ['Warhammer WHM-6R', 'Griffin GRF-1N']];
  playInArena(fixtureOf(force, force), roster, { folder });
  const firing = async (reweigh) =>
    (await counterfactual(scoredDecisions([folder]), 'attrition', reweigh)).find(({ phase }) => phase === 'firing');
  const [same, reversed] = [await firing((weight) => weight), await firing((weight) => -10 * weight)];
  expect([same.changed, same.acts > 0]).toEqual([0, true]);
  expect(reversed.changed).toBeGreaterThan(0);
  expect(reversed.changed).toBeLessThanOrEqual(reversed.acts);
  expect(await json(['counterfactual', folder, 'attrition', '--scale', 1])).toMatchObject({ changed: 0 });
});

test('a column that spread flags is not fitted, and gets no knob', () => {
  const refused = flaggedColumns({ flags: [{ phase: 'movement', features: ['cohesion'] }] });
  const start = readWeights('baseline');
  const moments = (phase) => {
    const sums = noMoments(columnsOf(phase).length + 8);
    // Every column in turn seems to be worth a great deal.
    for (let row = 0; row < 5000; row++)
      addRow(
        sums,
        sums.xy.map((_, column) => Number(column === row % sums.xy.length)),
        50,
      );
    return sums;
  };
  const fitted = (names) =>
    refit(start, { movement: moments('movement'), firing: moments('firing') }, names).phases.movement.cohesion;
  expect([fitted(refused), fitted([]) === start.phases.movement.cohesion]).toEqual([
    start.phases.movement.cohesion,
    false,
  ]);
  expect([[], refused].map((names) => knobsOf(start, names).some(({ name }) => name === 'movement.cohesion'))).toEqual([
    true,
    false,
  ]);
});

test('tuning turns the knob that matters, through luck that is larger than its effect', () => {
  const random = new Random(1);
  const game = (nudge) => {
    const luck = random.fraction() - 0.5;
    return { merit: 0.03 * nudge + luck, luck: [luck] };
  };
  const trials = Array.from({ length: 400 }, () => signsBy(random, 3)).map((nudges) => ({
    nudges,
    up: game(nudges[1]),
    down: game(-nudges[1]),
  }));
  expect(stepsFrom(trials).map(({ step }) => Math.round(step) + 0)).toEqual([0, 1, 0]);
});

test('an audit changes nothing in a game, and its luck averages zero', () => {
  const fixtures = Array.from({ length: 40 }, (_, seed) =>
    fixtureOf(['Hunchback HBK-4G'], ['Hunchback HBK-4G'], { seed }),
  );
  const studied = fixtures.map((fixture) => study({ ...fixture, study: 'audit' }, roster));
  expect(studied[0]).toMatchObject({ damage: playInArena(fixtures[0], roster).damage });
  const { interval } = meanInterval(studied.map((report) => meritOf(report).luck[0]));
  expect([interval[0] < 0, interval[1] > 0]).toEqual([true, true]);
});
