import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { upTo } from '../src/game/collections.ts';
import { playInArena } from '../src/lab/arena-match.ts';
import { readFamily, SHIPPED_FAMILIES } from '../src/lab/family/family-file.ts';
import { runFamily } from '../src/lab/family/run.ts';
import { situationsOf } from '../src/lab/family/situation.ts';
import { json } from './support/cli.ts';
import { FAST, roster } from './support/games.ts';

test.each(readdirSync(SHIPPED_FAMILIES))('the family %s meets its floor', async (file) => {
  const family = readFamily(join(SHIPPED_FAMILIES, file));
  const { rate, occasions } = await runFamily(family, {
    ours: FAST,
    theirs: { type: 'sparring' },
    seeds: upTo(24),
    situation: situationsOf(family, roster),
    play: (fixture, options) => playInArena(fixture, roster, options),
  });
  expect(occasions).toBeGreaterThan(15);
  expect(rate).toBeGreaterThanOrEqual(family.floor);
});

test('a sweep shows a weight at work: paid to run hot, the bot misses the floor', async () => {
  const { results } = await json([
    'family',
    'heat',
    '--seeds',
    10,
    '--effort',
    'fast',
    '--sweep',
    'firing.heat_carried=-0.3,5',
  ]);
  expect(results).toMatchObject([
    { value: -0.3, passed: true },
    { value: 5, passed: false },
  ]);
});
