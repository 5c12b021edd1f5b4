import type { Command } from 'commander';
import { importedRoster, Roster, writeRoster } from '../arena/roster.ts';
import { missingForDesign } from '../arena/supported.ts';
import { readText } from '../files/disk.ts';
import { groupBy } from '../game/collections.ts';
import type { Listing } from '../game/design.ts';
import { HexlanceError } from '../game/errors.ts';
import { openTheatre } from '../lab/probes/theatre.ts';
import { type Common, jsonOption, megaMekOption } from './options.ts';
import { emit, say, table } from './output.ts';

/** Every release has designs of each of these. */
const EXPECTED_TYPES = ['mek', 'vehicle', 'infantry', 'battle_armor'];

interface ImportOptions extends Common {
  only?: string;
}

function chosen(listings: Listing[], namesFile: string): Listing[] {
  const byName = new Map(listings.map((listing) => [listing.design.name.toLowerCase(), listing]));
  const names = readText(namesFile, 'list of designs')
    .split(/[\r\n]+/)
    .map((name) => name.trim())
    .filter(Boolean);
  return names.map((name) => {
    const listing = byName.get(name.toLowerCase());
    if (!listing) throw new HexlanceError(`Unknown unit "${name}" in ${namesFile}`);
    return listing;
  });
}

async function importRoster(options: ImportOptions): Promise<void> {
  const theatre = await openTheatre(options.megamek, say);
  say('Reading every ground design (about 20 s)');
  const { listings, errors } = await theatre.catalogue().finally(() => theatre.close());
  const byType = [...groupBy(listings, ({ design }) => design.type)].map(([type, group]) => ({
    type,
    designs: group.length,
    canon: group.filter(({ canon }) => canon).length,
  }));
  const absent = EXPECTED_TYPES.filter((type) => !byType.some((row) => row.type === type && row.canon > 0));
  if (absent.length > 0)
    throw new HexlanceError(
      `That MegaMek has no canon ${absent.join(' or ')} designs. Is its docs/OfficialUnitList.txt missing?`,
    );
  const { only, out: path = importedRoster() } = options;
  const kept = only === undefined ? listings : chosen(listings, only);
  const generatedBy = `hexlance roster import${only === undefined ? '' : ` --only ${only} --out ${path}`}`;
  writeRoster(path, kept, { source: `MegaMek ${theatre.megamek.release}`, generatedBy });
  const text = [
    table(
      ['Type', 'Designs', 'Canon'],
      byType.map(({ type, designs, canon }) => [type, designs, canon]),
    ),
    ...errors.map((error) => `Could not read ${error}`),
    `${kept.length} designs are now in ${path}`,
  ];
  emit(options, { designs: kept.length, byType, errors, path }, text.join('\n'));
  if (errors.some((error) => error.includes('(canon)'))) process.exitCode = 1;
}

function listRoster(words: string | undefined, options: Common): void {
  const rows = new Roster()
    .listings()
    .filter(({ design }) => design.name.toLowerCase().includes(words?.toLowerCase() ?? ''))
    .map(({ design, year }) => ({
      name: design.name,
      type: design.type,
      tons: design.tons,
      year,
      battleValue: design.battleValue,
      arenaLacks: missingForDesign(design),
    }));
  const lines = rows.map(({ name, type, tons, year, battleValue, arenaLacks }) => {
    const lacks = arenaLacks.length > 0 ? `; not in the arena: ${arenaLacks.join(', ')}` : '';
    return `${name} (${type}, ${tons} t, ${year}, BV ${battleValue}${lacks})`;
  });
  emit(options, { designs: rows }, lines.join('\n') || 'No design has that in its name');
}

export function register(program: Command): void {
  const roster = program.command('roster').description("the stat sheets that the arena's units come from");
  roster
    .command('import')
    .description('add every ground design of your MegaMek to your cache')
    .option('--only <file>', 'keep only the designs named in a file, one to a line')
    .option('--out <file>', 'write the roster here, not in the cache')
    .addOption(megaMekOption())
    .addOption(jsonOption())
    .action(importRoster);
  roster
    .command('list')
    .description('list the designs')
    .argument('[words]', 'only those with this in their name')
    .addOption(jsonOption())
    .action(listRoster);
}
