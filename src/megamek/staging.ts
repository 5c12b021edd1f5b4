import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Battle, findPath } from '../files/battle.ts';
import { formatBoard } from '../files/board-file.ts';
import { formatScenario, HIDDEN, RIDES_WITH } from '../files/scenario-file.ts';
import { HexlanceError } from '../game/errors.ts';
import type { Scenario } from '../game/scenario.ts';
import { type MegaMek, once } from './build.ts';
import type { Posting } from './control.ts';
import { Jvm } from './jvm.ts';

/** The names of an install's designs, by their lower case. */
export type UnitNames = ReadonlyMap<string, string>;

export async function unitNames(megamek: MegaMek, say: (line: string) => void = () => {}): Promise<UnitNames> {
  const listed = await once(megamek.home, 'names', async () => {
    say("Indexing MegaMek's unit files (first use only, about 30 s)");
    const jvm = new Jvm(megamek, 'Probe');
    try {
      return (await jvm.ask({ type: 'names' }, 'table')).rows[0].cells.join('\n');
    } finally {
      jvm.stop();
    }
  });
  return new Map(listed.split('\n').map((name) => [name.toLowerCase(), name]));
}

/**
 * Writes a battle into a JVM's scratch folder, in the clean form that MegaMek's own loader needs.
 * Mapsheets are numbered, so that one drawn at random is the one that our seed drew.
 */
export function stage(battle: Battle, names: UnitNames, scratch: string): { scenario: string; boards: string } {
  const boards = join(scratch, 'boards');
  mkdirSync(boards, { recursive: true });
  const sheets = battle.sheets.map(({ board, rotated }, index) => {
    writeFileSync(join(boards, `${index}.board`), formatBoard(board));
    return { name: String(index), rotated };
  });
  const { width, height } = battle.sheets[0].board;
  const clean: Scenario = {
    ...battle.scenario,
    sheets,
    random: { width, height, folders: [] },
    extras: battle.scenario.extras.map(([key, value]) => [
      key,
      key === 'GameOptionsFile' ? copyOptions(battle, value, scratch) : value,
    ]),
    factions: battle.scenario.factions.map((faction) => ({
      ...faction,
      units: faction.units.map((unit) => ({ ...unit, design: spelling(names, unit.design) })),
    })),
  };
  const scenario = join(scratch, 'scenario.mms');
  writeFileSync(scenario, formatScenario(clean));
  return { scenario, boards };
}

export function postingsOf({ factions }: Scenario): Posting[] {
  return factions.flatMap(({ name: faction, units }) =>
    units.flatMap(({ pilot, extras }) => {
      const settings = new Map(extras);
      const [ridesWith, hidden] = [settings.get(RIDES_WITH), settings.get(HIDDEN)?.toLowerCase() === 'true'];
      return ridesWith !== undefined || hidden ? [{ faction, pilot, ridesWith, hidden }] : [];
    }),
  );
}

/** A name that is not listed may be an old one that MegaMek still knows, so it is left for MegaMek. */
function spelling(names: UnitNames, design: string): string {
  return names.get(design.toLowerCase()) ?? names.get(`${design.toLowerCase()} (standard)`) ?? design;
}

function copyOptions(battle: Battle, name: string, scratch: string): string {
  const path = findPath(battle.folder, name);
  if (!path) throw new HexlanceError(`The scenario names the options file ${name}, which is not in ${battle.folder}`);
  copyFileSync(path, join(scratch, 'options.xml'));
  return 'options.xml';
}
