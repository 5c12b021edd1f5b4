import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Battle, loadBattle } from '../../files/battle.ts';
import { packaged } from '../../files/disk.ts';
import { HexlanceError } from '../../game/errors.ts';
import { Random } from '../../game/random.ts';
import type { Contestant, Engine } from '../contestant.ts';
import type { Fixture } from '../fixture.ts';

/** What an arm plays. Two runs with the same plan play the same games, in the same order. */
export interface Plan {
  engine: Engine;
  suite: { name: string; scenarios: number; digest: string };
  seed: number;
  ours: Contestant;
  theirs: Contestant;
  roundLimit: number;
}

export interface Suite {
  name: string;
  battles: Battle[];
}

/** A folder of .mms files, one such file, or one of our own suites by its name. */
export function loadSuite(source: string, seed: number, install?: string): Suite {
  const path = existsSync(source) ? source : packaged(`scenarios/${source}`);
  if (!existsSync(path)) throw new HexlanceError(`There is no suite ${source}`);
  const files = statSync(path).isDirectory()
    ? readdirSync(path)
        .filter((name) => name.toLowerCase().endsWith('.mms'))
        .sort()
        .map((name) => join(path, name))
    : [path];
  if (files.length === 0) throw new HexlanceError(`The suite ${source} holds no .mms files`);
  const battles = files.map((file, index) => loadBattle(file, seed + index, install));
  const crowded = battles.find(({ scenario }) => scenario.factions.length !== 2);
  if (crowded)
    throw new HexlanceError(
      `An arm swaps two sides, but ${crowded.scenario.name} has ${crowded.scenario.factions.length} factions`,
    );
  return { name: basename(path), battles };
}

export function describeSuite({ name, battles }: Suite): Plan['suite'] {
  const hash = createHash('sha256');
  for (const { scenario, sheets } of battles) hash.update(JSON.stringify([scenario, sheets]));
  return { name, scenarios: battles.length, digest: hash.digest('hex').slice(0, 16) };
}

/** The two games of a pair: one scenario, with sides and forces swapped. The suite repeats on fresh dice. */
export function pairOf(
  plan: Omit<Plan, 'engine' | 'suite'>,
  { battles }: Pick<Suite, 'battles'>,
  index: number,
): [Fixture, Fixture] {
  const { ours, theirs, roundLimit } = plan;
  const battle = battles[index % battles.length];
  const random = new Random((new Random(plan.seed).seed() + index) % 2 ** 31);
  const fixture = (side: number, played: Battle): Fixture => ({
    battle: played,
    seed: random.seed(),
    side,
    ours,
    theirs,
    roundLimit,
  });
  return [fixture(0, battle), fixture(1, battle.scenario.handicap ? withForcesSwapped(battle) : battle)];
}

/** So that in a handicap we change sides but keep our force. */
function withForcesSwapped(battle: Battle): Battle {
  const [first, second] = battle.scenario.factions;
  if ([...first.units, ...second.units].some(({ start }) => start)) {
    throw new HexlanceError(
      `${battle.scenario.name} is a handicap, so its units must deploy rather than start in fixed hexes`,
    );
  }
  return {
    ...battle,
    scenario: {
      ...battle.scenario,
      factions: [
        { ...first, units: second.units },
        { ...second, units: first.units },
      ],
    },
  };
}
