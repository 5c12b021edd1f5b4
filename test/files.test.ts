import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateBoard } from '../src/arena/board-generator.ts';
import { loadBattle, readBoard } from '../src/files/battle.ts';
import { formatBoard, parseBoard } from '../src/files/board-file.ts';
import { packaged } from '../src/files/disk.ts';
import { formatScenario, parseScenario } from '../src/files/scenario-file.ts';
import { readWeights } from '../src/files/weights-file.ts';
import { readFamily } from '../src/lab/family/family-file.ts';
import { scratch } from './support/cli.ts';
import { battleOf, scenarioText } from './support/games.ts';

const SAVED_AS = {
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'a byte order mark': (text) => `\uFEFF${text}`,
  'trailing spaces and empty rows': (text) => `\n${text.replaceAll('\n', '  \n\n')}`,
  'no last line end': (text) => text.trimEnd(),
};
const READERS = {
  'scenarios/lance.mms': (path) => loadBattle(path, 1).scenario,
  'scenarios/boards/proving-ground.board': readBoard,
  'weights/baseline.json': readWeights,
  'scenarios/families/flank.yaml': (path) => ({ ...readFamily(path), name: '', folder: '' }),
};

function saved(text, name = 'file') {
  const path = join(scratch(), name);
  writeFileSync(path, text);
  return path;
}

test.each(Object.keys(READERS).flatMap((file) => Object.keys(SAVED_AS).map((way) => [file, way])))(
  '%s reads the same with %s',
  (file, way) => {
    const messy = saved(SAVED_AS[way](readFileSync(packaged(file), 'utf8')));
    expect(READERS[file](messy)).toEqual(READERS[file](packaged(file)));
  },
);

const DUEL = scenarioText(['Atlas AS7-D;NE,3,4'], ['Locust LCT-1V']);

test('the keys of a scenario may be in any letter case, with spaces about them', () => {
  const typed = DUEL.replace(/^(.*?)=/gm, (_, key) => ` ${key.toUpperCase()} = `).replaceAll(',', ' , ');
  expect(parseScenario(typed, 'a')).toEqual(parseScenario(DUEL, 'a'));
});

test('a scenario that we write reads back the same', () => {
  const scenario = parseScenario(DUEL, 'a');
  expect(parseScenario(formatScenario(scenario), 'a')).toEqual(scenario);
});

test('a generated board reads back as it was written', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const text = formatBoard(generateBoard(seed));
      expect(formatBoard(parseBoard(text, 'a'))).toBe(text);
    }),
    { numRuns: 15 },
  );
});

test.each([
  [DUEL.replace('MMSVersion=1', 'MMSVersion: 2'), /not a version 1/],
  [DUEL.replace('hexlance-1', 'nowhere'), /Unknown board "nowhere"/],
  [DUEL.replace(',4,5', ',good,5'), /line 7: expected "design,pilot,gunnery,piloting"/],
  [DUEL.replace('NE,3,4', 'NE,30,4'), /off the board/],
  [`${DUEL}Unit_Green_1=Atlas AS7-D,Pilot,4,5`, /none of the factions/],
  [`${DUEL}Maps=hexlance-2`, /given more than once/],
  [`${DUEL}BoardWidth=200`, /limit/],
])('a bad scenario is refused with its cause: %#', (text, message) => {
  expect(() => battleOf(text)).toThrow(message);
});

test.each([
  ['{"format":1,"firing":{"p_kil":3}}', /p_kil.*no such feature/],
  ['{"format":1,"firing":{"p_kill":"much"}}', /p_kill/],
  ['{"format":3}', /needs a later Hexlance/],
  ['{"format":1,', /JSON/],
])('the weight file %s is refused with its cause', (text, message) => {
  expect(() => readWeights(saved(text))).toThrow(message);
});

test('a weight file of format 1 opens whole, with every force on its opening', () => {
  const file = {
    format: 1,
    movement: { fire_given: 100, given_attrition: 20, level_tmm: 1 },
    assumptions: { heat_tolerance: 4 },
  };
  expect(readWeights(saved(JSON.stringify(file)))).toMatchObject({
    phases: { movement: { fire_given: 120, level_tmm: 1 } },
    assumptions: file.assumptions,
    tactics: { is_our_opening: 1 },
  });
});
