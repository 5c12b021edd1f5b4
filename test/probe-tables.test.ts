// Our rules against what MegaMek answered, as kept in probes/tables.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assemble } from '../src/files/assemble.ts';
import { readBoard } from '../src/files/battle.ts';
import { packaged } from '../src/files/disk.ts';
import { gameOf } from '../src/lab/probes/case.ts';
import { judgeOf } from '../src/lab/probes/judge.ts';
import { PROBES } from '../src/lab/probes/record.ts';
import { bodyPlan } from '../src/rules/body.ts';
import { clusterHits } from '../src/rules/cluster.ts';
import { criticalEffect } from '../src/rules/criticals.ts';
import { explosionNeeds, heatMpLoss, heatToHit, shutdownNeeds } from '../src/rules/heat.ts';
import { IMMOBILISED, motiveSeverity, vehicleCritical, walkAfter } from '../src/rules/vehicles.ts';
import { roster, unitOf } from './support/games.ts';

const linesOf = (file) =>
  readFileSync(packaged(`probes/tables/${file}`), 'utf8')
    .split('\n')
    .filter(Boolean);

function rowsOf(name) {
  const [head, ...rows] = linesOf(`${name}.tsv`)
    .slice(1)
    .map((line) => line.split('\t'));
  const typed = (cell) => (/^(-?\d+|true|false)$/.test(cell) ? JSON.parse(cell) : cell);
  expect(rows.length).toBeGreaterThan(10);
  return rows.map((cells) => Object.fromEntries(head.map((key, index) => [key, typed(cells[index])])));
}

const locationOf = (design, code) => design.locations.findIndex((location) => location.code === code);

test.each(Object.entries(PROBES))('the %s table names its release and its command', (name, { file }) => {
  expect(linesOf(file)[0]).toMatch(new RegExp(`MegaMek 0\\.49\\.12.*hexlance probe ${name}`));
});

test('hit locations', () => {
  for (const row of rowsOf('hit-locations')) {
    const design = roster.design(row.design);
    const results = bodyPlan(design).hits[row.table][row.side];
    const { location, rear, critical, motive } = results[row.roll - (results.length === 6 ? 1 : 2)];
    expect({ ...row, location: design.locations[location].code, rear, critical, motive }).toEqual(row);
  }
});

test('transfer', () => {
  for (const row of rowsOf('transfer')) {
    const design = roster.design(row.design);
    const { transfer, carries } = design.locations[locationOf(design, row.location)];
    const code = (index) => design.locations[index]?.code;
    expect({ ...row, transfers_to: code(transfer) ?? 'destroyed', carries: code(carries) ?? '' }).toEqual(row);
  }
});

test('cluster hits', () => {
  for (const row of rowsOf('cluster-hits')) expect({ ...row, hits: clusterHits(row.rack, row.roll) }).toEqual(row);
});

test('critical hits', () => {
  for (const row of rowsOf('criticals')) {
    const unit = unitOf(row.design);
    const resolve = unit.design.type === 'mek' ? criticalEffect : vehicleCritical;
    expect({ ...row, effect: resolve(unit, locationOf(unit.design, row.location), row.roll) }).toEqual(row);
  }
});

test('motive damage', () => {
  for (const row of rowsOf('motive-damage')) {
    const severity = motiveSeverity(roster.design(row.design).motion, row.side, row.roll);
    const driving = severity === IMMOBILISED ? row.driving : severity;
    expect({ ...row, walk_after: walkAfter(severity, row.walk_before), driving }).toEqual(row);
  }
});

test('heat', () => {
  for (const row of rowsOf('heat')) {
    expect({
      heat: row.heat,
      to_hit: heatToHit(row.heat),
      walk_lost: heatMpLoss(row.heat),
      avoids_shutdown_on: Math.min(13, shutdownNeeds(row.heat)),
      avoids_explosion_on: explosionNeeds(row.heat),
    }).toEqual(row);
  }
});

test('no sentinel is a number in the roster', () => {
  const sentinels = new Set(rowsOf('sentinels').map(({ value }) => value));
  const found = [];
  JSON.stringify(roster.listings(), function look(key, value) {
    // To-hit and cluster modifiers are the only figures that may be small and negative.
    if (key === 'modifiers' || key === 'bonus') return value.filter((modifier) => Math.abs(modifier) > 20);
    if (sentinels.has(value) && key !== 'battleValue') found.push([key, value]);
    return value;
  });
  expect(found).toEqual([]);
});

/** MegaMek lets troops overspend by stepping out and back first. We refuse that: see docs/rules.md. */
const isDoublingBack = ({ kind, steps }) => kind === 'any move' && steps.join() === 'backward,forward,forward';

test.each(['movement', 'sight', 'to-hit', 'physical'])('%s agrees on every recorded case', (name) => {
  const cases = linesOf(`${name}.jsonl`)
    .slice(1)
    .map((line) => JSON.parse(line));
  const wrong = cases.flatMap(({ board, map, scene, questions }) => {
    const laid =
      map ?? assemble([{ board: readBoard(packaged(`scenarios/boards/${board}.board`)), rotated: false }], 1, 1);
    const judge = judgeOf(gameOf(scene, laid));
    return questions
      .map((question) => ({ question, ...judge(question) }))
      .filter(({ agrees, question, ours }) => !agrees && !(ours === 'refused' && isDoublingBack(question)));
  });
  expect(cases.flatMap(({ questions }) => questions).length).toBeGreaterThan(40);
  expect(wrong).toEqual([]);
});
