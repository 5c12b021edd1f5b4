import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pairedDifference } from '../src/lab/arm/compare.ts';
import { clusteredShare, estimate, logLikelihoodRatio } from '../src/lab/statistics.ts';

// From the tests of fastchess, and a Stockfish commit message.
test.each([
  [[365, 16618, 36229, 16974, 390], 'normalised', [0, 2], 2.25],
  [[127, 4883, 10712, 5150, 104], 'normalised', [-1.75, 0.25], 3.01],
  [[0, 0, 0, 0, 5550], 'normalised', [0, 5], 111.8],
  [[223, 9863, 21279, 10037, 246], 'logistic', [0.5, 2.5], -3.07],
  [[372, 17511, 39320, 17934, 399], 'normalised', [0, 2], 2.93],
])('the sequential test of %j, %s %j, is %f', (counts, scale, bounds, llr) => {
  expect(logLikelihoodRatio(counts, { scale, bounds })).toBeCloseTo(llr, 2);
});

test.each([
  [[34, 54, 63, 64, 75], 55.58, 27.65, 57.94, 28.28],
  [[332, 433, 498, 333, 334], -8.64, 10.33, -9.17, 10.96],
])('%j is %f Elo, give or take %f', (counts, elo, margin, normalised, normalisedMargin) => {
  const found = estimate(counts);
  expect(found.elo).toBeCloseTo(elo, 2);
  expect((found.eloInterval[1] - found.eloInterval[0]) / 2).toBeCloseTo(margin, 2);
  expect(found.normalisedElo).toBeCloseTo(normalised, 2);
  expect(found.normalisedEloMargin).toBeCloseTo(normalisedMargin, 2);
});

test('the likelihood of superiority matches its vector', () => {
  expect(estimate([332, 433, 498, 333, 334]).likelihoodOfSuperiority).toBeCloseTo(0.0505, 4);
});

test('a short sweep is not reported as a certainty', () => {
  expect(estimate([0, 0, 0, 0, 5]).interval[0]).toBeLessThan(0.75);
});

test('an interval holds its score, and lies between 0 and 1', () => {
  const counts = fc.array(fc.nat(60), { minLength: 5, maxLength: 5 }).filter((pairs) => pairs.some(Boolean));
  fc.assert(
    fc.property(counts, (pairs) => {
      const { score, interval } = estimate(pairs);
      const ordered = [0, interval[0], score, interval[1], 1];
      expect(ordered.every((value, index) => index === 0 || value >= ordered[index - 1] - 1e-9)).toBe(true);
    }),
  );
});

test('two pairs that differ alike are within noise, and forty are not', () => {
  expect(pairedDifference([0.5, 0.5]).interval[0]).toBeLessThan(0);
  expect(pairedDifference(new Array(40).fill(0.5)).interval[0]).toBeGreaterThan(0);
});

test('occasions that come in alike clusters count for little more than their clusters', () => {
  const width = (clusters) => clusteredShare(clusters).interval.reduce((low, high) => high - low);
  const alike = Array.from({ length: 20 }, (_, game) => [game % 2 ? 50 : 0, 50]);
  const mixed = Array.from({ length: 20 }, (_, game) => [game % 2 ? 28 : 22, 50]);
  expect(width(alike)).toBeGreaterThan(0.35);
  expect(width(mixed)).toBeLessThan(0.1);
});
