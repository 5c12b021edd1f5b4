import type { Roster } from '../../arena/roster.ts';
import { type Battle, layBattle } from '../../files/battle.ts';
import { boardOf } from '../../game/board.ts';
import { HexlanceError } from '../../game/errors.ts';
import type { Hex } from '../../game/hex.ts';
import { DIRECTIONS } from '../../game/hex.ts';
import { Random } from '../../game/random.ts';
import type { Faction, Scenario, ScenarioUnit } from '../../game/scenario.ts';
import { deploymentElevation } from '../../rules/deployment.ts';
import type { Family, FamilyUnit } from './family-file.ts';

/** Draws a family's situations, one for each seed. Our force is the first faction. */
export function situationsOf(family: Family, roster: Roster, install?: string): (seed: number) => Battle {
  const fields = family.board.map((name) => {
    const scenario: Scenario = {
      name: family.name,
      columns: 1,
      rows: 1,
      sheets: [{ name, rotated: false }],
      random: { width: 16, height: 17, folders: [] },
      factions: [],
      extras: [],
    };
    return layBattle(scenario, family.folder, 1, install);
  });
  return (seed) => {
    const random = new Random(seed);
    const field = random.pick(fields);
    const board = boardOf(field.map);
    const taken = new Set<Hex>();
    const place = ({ design: designs, column, row, facing, gunnery, piloting }: FamilyUnit): ScenarioUnit => {
      const design = roster.design(random.pick(designs));
      const inside = ({ low, high }: FamilyUnit['row'], index: number): boolean => index + 1 >= low && index < high;
      const open = [...field.map.hexes.keys()].filter(
        (hex) =>
          inside(column, board.column(hex)) &&
          inside(row, board.row(hex)) &&
          !taken.has(hex) &&
          deploymentElevation(board, design, hex) === 0,
      );
      if (open.length === 0)
        throw new HexlanceError(`${family.name}: no hex in its columns and rows can take ${design.name}`);
      const hex = random.pick(open);
      taken.add(hex);
      const start = { column: board.column(hex), row: board.row(hex), facing: DIRECTIONS.indexOf(random.pick(facing)) };
      return { design: design.name, pilot: `Pilot ${taken.size}`, gunnery, piloting, start, extras: [] };
    };
    const factions: Faction[] = [
      { name: 'Blue', team: 1, edge: 'Any', units: family.ours.map(place) },
      { name: 'Red', team: 2, edge: 'Any', units: family.theirs.map(place) },
    ];
    return { ...field, scenario: { ...field.scenario, factions } };
  };
}
