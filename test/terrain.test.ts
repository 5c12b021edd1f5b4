// Corners in which a live MegaMek once disagreed with our rules, on boards of our own.
import { expect, test } from 'vitest';
import { Board } from '../src/game/board.ts';
import { restingAt } from '../src/game/unit.ts';
import { inArc } from '../src/rules/arcs.ts';
import { deploymentElevation } from '../src/rules/deployment.ts';
import { Mover } from '../src/rules/mover.ts';
import { follow } from '../src/rules/path.ts';
import { TOTAL_WARFARE } from '../src/rules/rule-set.ts';
import { shotOptions } from '../src/rules/shots.ts';
import { MODIFIER, sightsOf } from '../src/rules/sight.ts';
import { stealthModifier } from '../src/rules/to-hit.ts';
import { Traffic } from '../src/rules/traffic.ts';
import { roster, unitOf } from './support/games.ts';

/** One column of hexes, all alike. */
function strip(levels) {
  const terrain = Object.entries(levels).map(([kind, level]) => ({ kind, level, exits: 0 }));
  return new Board({ width: 1, height: 8, hexes: new Array(8).fill({ level: 0, terrain }) });
}

function moved(board, unit, steps) {
  const placed = { ...unit, position: restingAt(4, 0, 0) };
  return follow(new Mover({ board, rules: TOTAL_WARFARE }, placed, new Traffic(placed, [], [])), steps);
}

test.each([0, 1])('four hexes of planted fields at level %i add 2 to a shot between tanks', (level) => {
  const [from, to] = [0, 5].map((hex) => ({ hex, elevation: 0, height: 0 }));
  expect(sightsOf(strip({ planted_fields: level })).between(from, to) & MODIFIER).toBe(2);
});

test('a tank can turn inside a building, unless the building is armored', () => {
  const turn = (armor) =>
    moved(strip({ building: 4, bldg_cf: 120, bldg_elev: 2, bldg_armor: armor }), unitOf('Patton Tank'), ['left']);
  expect([turn(0), turn(25)]).toMatchObject([[{ facing: 5 }], { reason: 'terrain' }]);
});

test.each([
  ['none', { bldg_cf: 40, bldg_basement_type: 1 }, 1],
  ['one that is not rolled for yet', { bldg_cf: 40 }, 2 / 3],
  ['a known one', { bldg_cf: 40, bldg_basement_type: 3 }, 0],
  ['a known one under a floor that bears it', { bldg_cf: 90, bldg_basement_type: 3 }, 1],
])('a 65-ton tank in a building risks a basement: %s', (_, levels, holds) => {
  const safety = (more) =>
    moved(strip({ building: 2, bldg_elev: 2, ...more }), unitOf('Patton Tank'), ['climb_off', 'forward'])[1].sureFooted;
  expect(safety(levels) / safety({ bldg_cf: 90, bldg_basement_type: 1 })).toBeCloseTo(holds);
});

test('a Mek steps down into a basement whose floor has fallen in, and up again into the next building', () => {
  const house = { building: 1, bldg_cf: 150, bldg_elev: 2 };
  const fallenIn = { ...house, bldg_basement_type: 4, bldg_base_collapsed: 1 };
  const [outside, pit, next] = [{}, fallenIn, { ...house, building: 2, bldg_basement_type: 1 }].map(
    (at) => strip(at).map.hexes[0],
  );
  const board = new Board({ width: 1, height: 5, hexes: [outside, outside, next, pit, outside] });
  const stands = moved(board, unitOf('Locust LCT-1V'), ['climb_off', 'forward']);
  expect(stands.at(-1)).toMatchObject({ hex: 3, elevation: -1, mpUsed: 3 });
  const inPit = { ...unitOf('Locust LCT-1V'), position: restingAt(3, 0, -1) };
  const mover = new Mover({ board, rules: TOTAL_WARFARE }, inPit, new Traffic(inPit, [], []));
  expect(follow(mover, ['climb_off', 'forward']).at(-1)).toMatchObject({ hex: 2, elevation: 0, mpUsed: 4 });
});

test('a platoon with no movement points gets one hex, free', () => {
  const platoon = unitOf('Foot Platoon (SRM)');
  const laden = { ...platoon, condition: { ...platoon.condition, walk: 0, run: 0 } };
  expect(moved(strip({}), laden, ['forward'])).toMatchObject([{ hex: 3, mpUsed: 0 }]);
  expect(moved(strip({}), laden, ['forward', 'forward'])).toMatchObject({ reason: 'cost', element: 1 });
});

test('a sponson covers its own half, and dead ahead and astern', () => {
  expect([0, 90, 180, 270].map((degrees) => inArc('left_half', degrees))).toEqual([true, false, true, true]);
  expect([0, 90, 180, 270].map((degrees) => inArc('right_half', degrees))).toEqual([true, true, true, false]);
});

test("battle armor's stealth fools a Mek but not a platoon, and its camouflage fools both", () => {
  const squad = unitOf('Elemental Battle Armor [Laser](Sqd5)');
  const target = {
    ...squad,
    design: { ...squad.design, evasion: { size: 0, byBracket: [1, 2, 3], byHexesMoved: [2, 1, 0] } },
  };
  const seenBy = (name) => stealthModifier(roster.design(name), target, restingAt(0, 0, 0), 2);
  expect(['Atlas AS7-D', 'Foot Platoon (Rifle)'].map(seenBy)).toEqual([5, 2]);
});

test('a field gun fires only if its platoon has not moved', () => {
  const platoon = unitOf('Motorized Platoon (MG)');
  const laser = { ...roster.design('Hunchback HBK-4P').weapons[0], location: 1, arc: 'all_round' };
  const gunners = { ...platoon, design: { ...platoon.design, weapons: [laser] } };
  const target = { ...unitOf('Atlas AS7-D'), id: 1, position: restingAt(2, 3, 0) };
  const shots = (gait) =>
    shotOptions(
      { board: strip({}), rules: TOTAL_WARFARE },
      { ...gunners, condition: { ...gunners.condition }, position: { ...restingAt(4, 0, 0), gait } },
      target,
    );
  expect([shots('still').length, shots('walk').length]).toEqual([1, 0]);
});

const refitted = (name, changes) => ({ ...unitOf(name), design: { ...roster.design(name), ...changes } });

test.each([
  ['mek', true],
  ['protomek', false],
])('whether a four-legged %s can shift sideways: %s', (type, shifts) => {
  const quad = { ...refitted('Locust LCT-1V', { type, motion: 'quad' }), position: restingAt(4, 0, 0) };
  expect(new Mover({ board: strip({}), rules: TOTAL_WARFARE }, quad, new Traffic(quad, [], [])).canShift).toBe(shifts);
});

test.each([
  ['a Mek with jets', {}, {}, {}, 5],
  ['a Mek on boosters', { parts: [{ kind: 'other', name: 'Mech Mechanical Jump Boosters', slots: 2 }] }, {}, {}, 0],
  ['a ProtoMek', { type: 'protomek' }, {}, {}, 5],
  ['a ProtoMek in water', { type: 'protomek' }, {}, { water: 1 }, 0],
  ['a ProtoMek with no legs', { type: 'protomek' }, { walk: 0, run: 0 }, {}, 0],
])('how far %s jumps', (_, design, condition, terrain, hexes) => {
  const unit = refitted('Griffin GRF-1N', design);
  const position = restingAt(4, 0, terrain.water ? -1 : 0);
  const placed = { ...unit, condition: { ...unit.condition, ...condition }, position };
  expect(new Mover({ board: strip(terrain), rules: TOTAL_WARFARE }, placed, new Traffic(placed, [], [])).jumpMp).toBe(
    hexes,
  );
});

test('a large support vehicle of any weight shares its hex with no other vehicle', () => {
  const friend = { ...unitOf('LRM Carrier'), position: restingAt(4, 0, 0) };
  const barred = (height) => new Traffic(refitted('LRM Carrier', { height }), [friend], []).barsStopping(4, 0);
  expect([barred(0), barred(1)]).toEqual([false, true]);
});

test('a VTOL may start over woods, and a WiGE may not', () => {
  const start = (motion) => deploymentElevation(strip({ woods: 1 }), refitted('LRM Carrier', { motion }).design, 4);
  expect([start('vtol'), start('wige')]).toEqual([0, undefined]);
});
