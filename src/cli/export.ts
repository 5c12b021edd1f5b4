import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { HexlanceError } from '../game/errors.ts';
import { ArmStore } from '../lab/arm/store.ts';
import { writeWorkbook } from '../lab/arm/workbook.ts';
import { type Common, jsonOption } from './options.ts';
import { emit } from './output.ts';

export function register(program: Command): void {
  program
    .command('export')
    .description("write an arm's games and units as a spreadsheet")
    .argument('<arm>', 'the folder of an arm')
    .argument('[file]', "a new .xlsx file (default: tables.xlsx in the arm's folder, which is rewritten)")
    .addOption(jsonOption())
    .action(async (folder: string, named: string | undefined, options: Common) => {
      const store = new ArmStore(folder);
      store.read();
      const file = named ?? join(folder, 'tables.xlsx');
      if (!/\.xlsx$/i.test(file)) throw new HexlanceError(`The name of ${file} must end in .xlsx`);
      if (named !== undefined && existsSync(named)) throw new HexlanceError(`${named} exists. Give another name`);
      const rows = await writeWorkbook(store, file);
      emit(options, { file, ...rows }, `Wrote ${rows.games} games and ${rows.units} units to ${file}`);
    });
}
