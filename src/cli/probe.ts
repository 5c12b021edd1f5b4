import { join } from 'node:path';
import { Argument, type Command, Option } from 'commander';
import { writeJson, writeWhole } from '../files/disk.ts';
import type { UnitType } from '../game/design.ts';
import { HexlanceError } from '../game/errors.ts';
import { type CheckOptions, type CheckReport, checkRules, MOST_STANDARD_ERRORS, SAMPLES } from '../lab/probes/check.ts';
import { PROBES, record } from '../lab/probes/record.ts';
import { openTheatre, type Theatre } from '../lab/probes/theatre.ts';
import {
  type Common,
  decimal,
  freshSeed,
  jsonOption,
  megaMekOption,
  outOption,
  runFolder,
  seedNumber,
} from './options.ts';
import { emit, percent, say, table } from './output.ts';

interface Options extends Common {
  check?: boolean;
  seed?: number;
  scale: number;
  sample: CheckOptions['sample'];
  type: UnitType;
}

function checkText({ agreement, bins, moveCases, volleys, release, passed }: CheckReport): string {
  const shares = agreement.map(({ kind, asked, agreed, floor }) => [
    kind,
    asked,
    asked - agreed,
    percent(agreed / asked, 3),
    floor ? percent(floor) : '',
  ]);
  const rows = bins.map(({ target, measure, from, volleys: count, predicted, observed, z }) => [
    target,
    measure,
    from,
    count,
    predicted.toFixed(3),
    observed.toFixed(3),
    z.toFixed(1),
  ]);
  return [
    table(['Question', 'Asked', 'Disagree', 'Agree', 'Needed'], shares),
    table(
      ['Target', 'Measure', 'From', 'Volleys', 'Predicted', 'Observed', `Errors (${MOST_STANDARD_ERRORS} allowed)`],
      rows,
    ),
    `MegaMek ${release}, ${moveCases} units on boards and ${volleys} volleys: the check ${passed ? 'passed' : 'failed'}.`,
  ].join('\n');
}

async function check(theatre: Theatre, options: Options): Promise<void> {
  const seed = options.seed ?? freshSeed();
  const folder = runFolder(options, 'probe');
  say(`Reading the designs. Seed ${seed}`);
  const report = await checkRules(theatre, (await theatre.catalogue()).listings, { ...options, seed, say });
  const cases = report.disagreements.map((disagreement, index) => {
    const {
      board,
      questions: [{ kind }],
      count,
      ours,
      theirs,
    } = disagreement;
    const file = join(folder, `disagreement-${index + 1}.json`);
    writeJson(file, disagreement);
    return { file, kind, board, count, ours, theirs };
  });
  const summary = { ...report, seed, sample: options.sample, type: options.type, disagreements: cases };
  writeJson(join(folder, 'check.json'), summary);
  const listed = cases.map(({ file, kind, board, count }) => `${file}: ${kind}, ${count} on ${board}`);
  emit(options, summary, [...listed, checkText(report)].join('\n'));
  if (!report.passed) process.exitCode = 1;
}

async function recordTables(theatre: Theatre, name: string, options: Options): Promise<void> {
  const folder = runFolder(options, 'probe');
  const files: string[] = [];
  for (const probe of name === 'all' ? Object.keys(PROBES) : [name]) {
    files.push(join(folder, PROBES[probe].file));
    writeWhole(files[files.length - 1], await record(probe, theatre));
  }
  emit(options, { release: theatre.megamek.release, files }, files.map((file) => `Wrote ${file}`).join('\n'));
}

export function register(program: Command): void {
  program
    .command('probe')
    .description('ask your MegaMek how a rule resolves and write the table, or with --check compare our rules with it')
    .addArgument(new Argument('[name]', 'the table to write').choices([...Object.keys(PROBES), 'all']))
    .option('--check', 'compare moves, sight, to-hit numbers and damage odds on fresh random cases')
    .option('--seed <n>', 'repeat an earlier check', seedNumber)
    .option('--scale <share>', 'of the full number of cases', decimal, 1)
    .addOption(
      new Option('--type <type>', 'the units to check, beside Meks')
        .choices(['mek', 'vehicle', 'infantry', 'battle_armor'])
        .default('mek'),
    )
    .addOption(
      new Option('--sample <half>', 'which half of the designs and boards').choices(SAMPLES).default('held-out'),
    )
    .addOption(megaMekOption())
    .addOption(outOption())
    .addOption(jsonOption())
    .action(async (name: string | undefined, options: Options) => {
      if ((name === undefined) === !options.check)
        throw new HexlanceError(`Give either --check or one of: ${Object.keys(PROBES).join(', ')}, all`);
      if (options.scale <= 0) throw new HexlanceError('--scale must be above 0');
      const theatre = await openTheatre(options.megamek, say);
      await (name === undefined ? check(theatre, options) : recordTables(theatre, name, options)).finally(() =>
        theatre.close(),
      );
    });
}
