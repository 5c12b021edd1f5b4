// The probes whose answers are kept in probes/tables, so that the tests need no Java.
import { upTo } from '../../game/collections.ts';
import { Random } from '../../game/random.ts';
import { type Case, type Question, sceneOf } from './case.ts';
import { askBlows, askMoves, askShots, askSight } from './questions.ts';
import type { Theatre } from './theatre.ts';

const CASES = { format: 'hexlance-probe-cases', version: 1 } as const;

/** Our own board, with some of every terrain that bears on movement and sight. */
const PROVING_GROUND = 'proving-ground';

const [BIPED, QUAD, JUMPER, HATCHET] = ['Hunchback HBK-4G', 'Goliath GOL-1H', 'Jenner JR7-D', 'Hatchetman HCT-3F'];
const [TRACKED, WHEELED, HOVER] = ['Manticore Heavy Tank', 'Hetzer Wheeled Assault Gun', 'Pegasus Scout Hover Tank'];
const TROOPS = [
  'Foot Platoon (Rifle)',
  'Motorized Platoon (MG)',
  'Jump Platoon (Laser)',
  'Mechanized Tracked Platoon (Rifle)',
  'Elemental Battle Armor [Laser](Sqd5)',
];

/** A random scene may offer nothing to ask about. */
const ATTEMPTS = 50;

interface Probe {
  file: string;
  /** The file's lines, after its heading. */
  run(theatre: Theatre): Promise<string[]>;
}

function stage(theatre: Theatre, designs: string[], seed: number): Promise<unknown> {
  return theatre.stage({ board: PROVING_GROUND, ours: designs.slice(0, 1), theirs: designs.slice(1), seed });
}

/** A table that the Java probe of the same name makes. */
function table(name: string, designs: string[]): Probe {
  const run = async (theatre: Theatre): Promise<string[]> => {
    await stage(theatre, designs, 1);
    return (await theatre.table(name)).map((cells) => cells.join('\t'));
  };
  return { file: `${name}.tsv`, run };
}

/** One scene for each cast, with at most so many of MegaMek's answers about it. */
function cases(
  name: string,
  casts: string[][],
  most: number,
  ask: (theatre: Theatre, random: Random) => Promise<Question[]>,
): Probe {
  const run = async (theatre: Theatre): Promise<string[]> => {
    const lines: string[] = [];
    for (const [seed, cast] of casts.entries()) {
      const random = new Random(seed);
      let questions: Question[] = [];
      for (let attempt = 0; questions.length < 2 && attempt < ATTEMPTS; attempt++) {
        await stage(theatre, cast, seed);
        questions = await ask(theatre, random);
      }
      const kept: Case = {
        board: PROVING_GROUND,
        scene: sceneOf(theatre.game),
        questions: random.shuffled(questions).slice(0, most),
      };
      lines.push(JSON.stringify(kept));
    }
    return lines;
  };
  return { file: `${name}.jsonl`, run };
}

async function transfer(theatre: Theatre): Promise<string[]> {
  await stage(theatre, [BIPED, QUAD, TRACKED, WHEELED], 1);
  const rows = [...theatre.game.units.values()].flatMap(({ design: { name, locations } }) =>
    locations.map(({ code, transfer: to, carries }) => [
      name,
      code,
      to === undefined ? 'destroyed' : locations[to].code,
      carries === undefined ? '' : locations[carries].code,
    ]),
  );
  return [['design', 'location', 'transfers_to', 'carries'], ...rows].map((cells) => cells.join('\t'));
}

const twice = <T>(items: T[]): T[] => upTo(2).flatMap(() => items);

export const PROBES: Record<string, Probe> = {
  'hit-locations': table('hit-locations', [BIPED, QUAD, TRACKED, WHEELED]),
  transfer: { file: 'transfer.tsv', run: transfer },
  'cluster-hits': table('cluster-hits', [BIPED, QUAD]),
  criticals: table('criticals', ['Hunchback HBK-4P', TRACKED]),
  'motive-damage': table('motive-damage', [TRACKED, WHEELED, HOVER]),
  heat: table('heat', [JUMPER, QUAD]),
  sentinels: table('sentinels', [BIPED, QUAD]),
  movement: cases(
    'movement',
    twice([BIPED, QUAD, JUMPER, TRACKED, WHEELED, HOVER, ...TROOPS]).map((design) => [design, TROOPS[0]]),
    80,
    askMoves,
  ),
  sight: cases('sight', [[BIPED, TRACKED]], 1500, (theatre, random) => askSight(theatre, random, 1500)),
  'to-hit': cases(
    'to-hit',
    twice([
      ['Marauder MAD-3R', 'Rifleman RFL-3N', QUAD],
      ['Mad Cat (Timber Wolf) Prime', 'Centurion CN9-D', TRACKED],
      ['Masakari (Warhawk) Prime', TROOPS[0], TROOPS[4]],
    ]),
    60,
    askShots,
  ),
  physical: cases(
    'physical',
    twice(
      twice([
        [HATCHET, BIPED],
        [QUAD, JUMPER],
        [BIPED, TRACKED],
      ]),
    ),
    20,
    askBlows,
  ),
};

/** The text of a probe's file, which says what made it. */
export async function record(name: string, theatre: Theatre): Promise<string> {
  const { file, run } = PROBES[name];
  const origin = { source: `MegaMek ${theatre.megamek.release}`, generatedBy: `hexlance probe ${name}` };
  const heading = file.endsWith('.tsv')
    ? `# Generated from ${origin.source} by: ${origin.generatedBy}`
    : JSON.stringify({ ...CASES, ...origin });
  return `${[heading, ...(await run(theatre))].join('\n')}\n`;
}
