import { type Command, InvalidArgumentError } from 'commander';
import { Roster } from '../arena/roster.ts';
import { upTo } from '../game/collections.ts';
import { playInArena } from '../lab/arena-match.ts';
import { nameOf } from '../lab/contestant.ts';
import { readFamily } from '../lab/family/family-file.ts';
import { type FamilyResult, type FamilyTrial, reweighed, runFamily } from '../lab/family/run.ts';
import { situationsOf } from '../lab/family/situation.ts';
import { playOnMegaMek } from '../lab/megamek-match.ts';
import { MegaMekVenue } from '../megamek/venue.ts';
import { playerOf } from './bot-options.ts';
import type { OpponentOptions } from './contest-options.ts';
import { contestOf, withOpponentOptions } from './contest-options.ts';
import { decimal, listOf, whole } from './options.ts';
import { emit, percent, percentRange, say, table } from './output.ts';
import { Progress } from './progress.ts';

interface Sweep {
  name: string;
  values: number[];
}

interface Options extends OpponentOptions {
  seeds: number;
  seed: number;
  sweep?: Sweep;
}

function parseSweep(text: string): Sweep {
  const [, name, values] = /^(.+?)=(.+)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Give NAME=VALUES, such as motive_worth=0,1.');
  return { name: name.trim().toLowerCase(), values: listOf(decimal)(values) };
}

async function run(source: string, options: Options): Promise<void> {
  const family = readFamily(source);
  const { engine, install, theirs } = contestOf(options, 'arena');
  const { sweep } = options;
  const player = playerOf(options);
  const arms = sweep?.values.map((value) => ({ value, weights: reweighed(player.weights, sweep.name, value) })) ?? [
    { value: undefined, weights: player.weights },
  ];
  const roster = new Roster();
  const situation = situationsOf(family, roster, install);
  const venue = engine === 'megamek' ? await MegaMekVenue.open(options.megamek, say) : undefined;
  const progress = new Progress(arms.length * options.seeds, 'games');
  let played = 0;
  const play: FamilyTrial['play'] = async (fixture, playing) => {
    progress.update(played++);
    // A turn of the event loop lets Ctrl-C through.
    await new Promise(setImmediate);
    return venue ? playOnMegaMek(fixture, venue, playing) : playInArena(fixture, roster, playing);
  };
  const seeds = upTo(options.seeds).map((index) => options.seed + index);
  const results: (FamilyResult & { value?: number })[] = [];
  try {
    for (const { value, weights } of arms) {
      const ours = { type: 'hexlance', ...player, weights } as const;
      results.push({ value, ...(await runFamily(family, { ours, theirs, seeds, situation, play })) });
    }
  } finally {
    progress.stop();
    venue?.close();
  }
  const rows = results.flatMap((result) =>
    [result, ...result.controls].map(({ behaviour, occasions, rate, interval }) => [
      ...(sweep ? [result.value ?? ''] : []),
      ...[behaviour, occasions, percent(rate), percentRange(interval)],
      behaviour === family.wants ? `${percent(family.floor, 0)}: ${result.passed ? 'met' : 'missed'}` : '',
    ]),
  );
  const head = [...(sweep ? [sweep.name] : []), 'Behaviour', 'Occasions', 'Rate', '95% interval', 'Floor'];
  const about = `${family.name}: ${seeds.length} seeds against ${nameOf(theirs)}, engine ${engine}. ${family.about}`;
  const passed = results.every((result) => result.passed);
  const document = { family: family.name, engine, opponent: nameOf(theirs), floor: family.floor, sweep: sweep?.name };
  emit(options, { ...document, passed, results }, `${about}\n${table(head, rows)}`);
  // A sweep is expected to cross the floor.
  if (!passed && !sweep) process.exitCode = 1;
}

export function register(program: Command): void {
  withOpponentOptions(program.command('family'), 'the referee (default: arena, unless the opponent is Princess)')
    .description('play one situation over many seeds, and count how often the wanted behaviour happens')
    .argument('<family>', 'a family file, or one of ours by name')
    .option('--seeds <n>', 'games for each value of a sweep', whole(1, 1_000_000), 100)
    .option('--seed <n>', 'the first of them', whole(0, 2 ** 30), 1)
    .option('--sweep <name=values>', 'try a weight or an assumption at each value, as in motive_worth=0,1', parseSweep)
    .action(run);
}
