import { Roster, SHIPPED_ROSTER } from '../../src/arena/roster.ts';
import { layBattle } from '../../src/files/battle.ts';
import { packaged } from '../../src/files/disk.ts';
import { parseScenario } from '../../src/files/scenario-file.ts';
import { readWeights } from '../../src/files/weights-file.ts';
import { freshCondition } from '../../src/rules/condition.ts';

export const roster = new Roster([SHIPPED_ROSTER]);
export const FAST = { type: 'hexlance', weights: readWeights(), effort: 'fast' };

export function designsOf(...types) {
  return roster.listings().flatMap(({ design }) => (types.includes(design.type) ? [design.name] : []));
}

export function unitOf(name) {
  const design = roster.design(name);
  const condition = freshCondition(0, design);
  return { id: 0, owner: 0, gunnery: 4, piloting: 5, design, condition, done: false, canFall: design.type === 'mek' };
}

/** A unit is a design, perhaps followed by ";facing,column,row". */
export function scenarioText(blue, red, board = 'hexlance-1') {
  const force = (name, units) =>
    units.map((unit, index) => {
      const [design, start] = unit.split(';');
      return `Unit_${name}_${index + 1}=${design},${name} ${index + 1},4,5${start ? `,${start}` : ''}`;
    });
  const head = ['MMSVersion=1', 'Name=Test', `Maps=${board}`, 'Factions=Blue,Red', 'Location_Blue=S', 'Location_Red=N'];
  return `${[...head, ...force('Blue', blue), ...force('Red', red)].join('\n')}\n`;
}

export function battleOf(text) {
  return layBattle(parseScenario(text, 'test.mms'), packaged('scenarios'), 1);
}

export function fixtureOf(blue, red, { board, ...rest } = {}) {
  const battle = battleOf(scenarioText(blue, red, board));
  return { battle, seed: 1, side: 0, ours: FAST, theirs: { type: 'sparring' }, roundLimit: 40, ...rest };
}
