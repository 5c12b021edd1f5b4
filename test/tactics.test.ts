import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allocate } from '../src/bot/allocation.ts';
import { termsOf } from '../src/bot/explain.ts';
import { Hexlance } from '../src/bot/hexlance.ts';
import { Sparring } from '../src/bot/opponents/sparring.ts';
import { chooseTactic } from '../src/bot/tactics/coordinator.ts';
import { TACTIC_FEATURES } from '../src/bot/tactics/features.ts';
import { OPENINGS } from '../src/bot/tactics/formation.ts';
import { TACTICS } from '../src/bot/tactics/prospect.ts';
import { packaged } from '../src/files/disk.ts';
import { readWeights } from '../src/files/weights-file.ts';
import { sum } from '../src/game/collections.ts';
import { playInArena } from '../src/lab/arena-match.ts';
import { scratch } from './support/cli.ts';
import { FAST, fixtureOf, roster } from './support/games.ts';
import { battleOn, boardOf, playOut } from './support/table.ts';

test('a tactic feature can reach neither the board nor a candidate', () => {
  const folder = scratch();
  const reads = ['prospect.ours[0].health', 'prospect.board', 'prospect.ours[0].position', 'prospect.candidate'];
  const lines = [
    `import type { TACTIC_FEATURES } from ${JSON.stringify(packaged('dist/bot/tactics/features.js'))};`,
    "type Measure = (typeof TACTIC_FEATURES)[number]['measure'];",
    ...reads.map((read, index) => `export const feature${index}: Measure = (prospect) => ${read};`),
  ];
  writeFileSync(join(folder, 'probe.mts'), lines.join('\n'));
  const options = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'probe.mts'];
  const { stdout } = spawnSync(process.execPath, [packaged('node_modules/typescript/bin/tsc'), ...options], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => /Property '(\w+)' does not exist/.exec(line)?.[1]),
  ).toEqual(['board', 'position', 'candidate']);
});

const share = fc.double({ min: 0, max: 1, noNaN: true });
const token = fc.record({
  q: fc.nat(10),
  r: fc.nat(10),
  health: share,
  crippled: fc.boolean(),
  heatLoad: fc.option(share, { nil: undefined }),
  reach: fc.nat(25),
  speed: fc.nat(12),
});

test('the twelve features lie between 0 and 1, and none reads the tactic held', () => {
  expect(TACTIC_FEATURES).toHaveLength(12);
  const sides = {
    ours: fc.array(token, { minLength: 1, maxLength: 4 }),
    theirs: fc.array(token),
    considered: fc.constantFrom(...TACTICS),
  };
  fc.assert(
    fc.property(fc.record(sides), (given) => {
      for (const { measure } of TACTIC_FEATURES) {
        const values = new Set(
          TACTICS.map((held) => measure({ ...given, mustered: 4, formation: 'line', round: 3, held })),
        );
        expect([...values]).toEqual([expect.toSatisfy((value) => value >= 0 && value <= 1)]);
      }
    }),
  );
});

test('the coordinator alone prices a switch', () => {
  const scores = { ...Object.fromEntries(TACTICS.map((tactic) => [tactic, 0])), hold: 1, flank: 1.2 };
  expect([
    chooseTactic(scores, undefined, 0.5),
    chooseTactic(scores, 'hold', 0.5),
    chooseTactic(scores, 'hold', 0.1),
  ]).toEqual(['flank', 'hold', 'flank']);
});

function forcesLogged(weights) {
  const folder = scratch();
  const blue = [...new Array(4).fill('Awesome AWS-8Q'), ...new Array(4).fill('Jenner JR7-D')];
  playInArena(fixtureOf(blue, ['Atlas AS7-D', 'Atlas AS7-D'], { ours: { ...FAST, weights }, roundLimit: 3 }), roster, {
    folder,
  });
  const entries = readFileSync(join(folder, 'decisions.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
  return entries.filter(({ phase }) => phase === 'movement').map(({ situation }) => situation.force);
}

test('with the baseline weights every force proposes its opening, and the log holds every score', () => {
  const forces = forcesLogged(readWeights('baseline'));
  expect(new Set(forces.map(({ formation }) => formation))).toEqual(new Set(['fire_support', 'striker']));
  for (const { formation, tactic, scores } of forces) {
    expect(tactic).toBe(OPENINGS[formation]);
    expect(scores).toEqual(Object.fromEntries(TACTICS.map((name) => [name, Number(name === tactic)])));
  }
});

test('a situation-by-tactic term changes the tactic', () => {
  const forces = forcesLogged({ ...readWeights('baseline'), tactics: { is_our_opening: 1, 'withdraw.our_health': 5 } });
  expect(new Set(forces.map(({ tactic }) => tactic))).toEqual(new Set(['withdraw']));
});

test("the terms of every candidate add up to the bot's score, whatever rescales the weights", () => {
  const core = new Hexlance(FAST.weights, 'fast');
  const phases = new Set();
  const decide = (game, request, bans) => {
    const decision = core.decide(game, request, bans);
    for (const candidate of decision.menu())
      expect(sum(termsOf(request.phase, decision.weights, candidate), ({ points }) => points)).toBeCloseTo(
        candidate.score,
        9,
      );
    phases.add(request.phase);
    return decision;
  };
  const force = ['Charger CGR-1A1', 'Archer ARC-2R'];
  const seat = playOut(battleOn(boardOf(), force, force), {
    enemy: new Sparring(1),
    chat: ['bravery: 9'],
    bot: { name: 'checked', decide, hear: core.hear.bind(core) },
  });
  expect([phases.size, seat.tally.decisions.degraded]).toEqual([4, 0]);
});

test('shares of fire, and the share lost, sum to 1, and no target gets more than it can absorb', () => {
  const amount = fc.oneof(fc.constant(0), fc.double({ min: 1e-3, max: 10, noNaN: true }));
  const problem = fc.integer({ min: 1, max: 6 }).chain((targets) => {
    const row = fc.array(amount, { minLength: targets, maxLength: targets });
    return fc.tuple(fc.array(row, { maxLength: 12 }), row, fc.nat(30));
  });
  fc.assert(
    fc.property(problem, ([values, capacities, sharpness]) => {
      const allotments = allocate(values, capacities, sharpness);
      const load = (target) =>
        sum(values.keys(), (weapon) => allotments[weapon].shares[target] * values[weapon][target]);
      for (const [target, capacity] of capacities.entries()) expect(load(target)).toBeLessThanOrEqual(capacity + 1e-9);
      for (const [weapon, { shares, lost }] of allotments.entries()) {
        expect(sum(shares, Number) + lost).toBeCloseTo(1, 9);
        // Fire is lost only where every target that the weapon reaches is full.
        if (lost > 1e-9)
          for (const [target, value] of values[weapon].entries())
            if (value > 0) expect(load(target)).toBeCloseTo(capacities[target], 6);
      }
    }),
  );
});

test('fire spills from a full target to an open one, and the rest is lost', () => {
  // The first weapon offers 3/4 to A and 1/4 to B, and the second all to A. A takes half of the 6.5 offered.
  const [first, second] = allocate(
    [
      [6, 2],
      [2, 0],
    ],
    [3.25, 10],
    1,
  );
  expect([first, second]).toEqual([
    { shares: [0.375, 0.625], lost: 0 },
    { shares: [0.5, 0], lost: 0.5 },
  ]);
});
