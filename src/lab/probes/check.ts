import { createHash } from 'node:crypto';
import { upTo } from '../../game/collections.ts';
import type { Design, Listing, UnitType } from '../../game/design.ts';
import { HexlanceError } from '../../game/errors.ts';
import { Random } from '../../game/random.ts';
import { MAP_SETS, officialFolders, officialSheets } from '../mapsheets.ts';
import { eraOf, isInPool } from '../pool.ts';
import { type Bin, binsOf, fireVolley, type Trial } from './calibration.ts';
import { type Case, type Question, type QuestionKind, sceneOf } from './case.ts';
import { judgeOf } from './judge.ts';
import { askBlows, askMoves, askShots, askSight, askTerrain } from './questions.ts';
import type { Theatre } from './theatre.ts';

export const SAMPLES = ['held-out', 'development'] as const;

export interface CheckOptions {
  seed: number;
  /** 1 for the full sizes below. */
  scale: number;
  /** The rules are mended against one half of the designs and boards, and measured on the other. */
  sample: (typeof SAMPLES)[number];
  /** The type of the unit whose moves are asked about, and of half of the rest. */
  type: UnitType;
  say(line: string): void;
}

const SIZES = { moveCases: 300, sights: 100_000, shots: 20_000, blows: 2_000, volleys: 2_000 };

/** The share of each kind of question on which we must agree. The others are only reported. */
const FLOORS: Partial<Record<QuestionKind, number>> = {
  'offered move': 0.999,
  stand: 0.99,
  sight: 0.999,
  shot: 0.995,
};
export const MOST_STANDARD_ERRORS = 3;

export interface Disagreement extends Case {
  /** How many questions about this scene, of this kind, disagreed. Only the first is kept. */
  count: number;
  ours: unknown;
  theirs: unknown;
}

export interface CheckReport {
  release: string;
  moveCases: number;
  agreement: { kind: QuestionKind; asked: number; agreed: number; floor?: number }[];
  volleys: number;
  bins: Bin[];
  disagreements: Disagreement[];
  passed: boolean;
}

/** Compares our rules with a live MegaMek on fresh random cases. */
export async function checkRules(
  theatre: Theatre,
  listings: readonly Listing[],
  options: CheckOptions,
): Promise<CheckReport> {
  const { install, release } = theatre.megamek;
  const random = new Random(options.seed);
  const heldOut = options.sample === 'held-out';
  const folders = officialFolders(install).filter((name) => MAP_SETS.includes(name) !== heldOut);
  const boards = officialSheets(install, folders)
    .filter(({ board }) => board.hexes.length <= 32 * 34)
    .map(({ name }) => name);
  const inSample = ({ name }: Design): boolean => createHash('sha1').update(name).digest()[0] % 2 === Number(heldOut);
  const pool = listings
    .filter((listing) => isInPool(listing) && eraOf(listing) && inSample(listing.design))
    .map(({ design }) => design);
  const draw = (type: UnitType): string => {
    const designs = pool.filter((design) => design.type === type);
    if (designs.length === 0) throw new HexlanceError(`The install has no ${type} designs to check`);
    return random.pick(designs).name;
  };

  const tallies = new Map<QuestionKind, { asked: number; agreed: number }>();
  const disagreements: Disagreement[] = [];
  let board = '';
  const stage = async (): Promise<void> => {
    board = random.pick(boards);
    const [ours, theirs] = upTo(2).map(() => [draw(options.type), draw('mek')]);
    judge(askTerrain(theatre, await theatre.stage({ board, ours, theirs, seed: random.seed() })));
  };
  const judge = (questions: Question[]): number => {
    const { game } = theatre;
    const verdictOn = judgeOf(game);
    const firsts = new Map<QuestionKind, Disagreement>();
    for (const question of questions) {
      const { agrees, ours, theirs } = verdictOn(question);
      const tally = tallies.get(question.kind) ?? { asked: 0, agreed: 0 };
      tallies.set(question.kind, { asked: tally.asked + 1, agreed: tally.agreed + Number(agrees) });
      if (agrees) continue;
      const first = firsts.get(question.kind) ?? {
        board,
        map: game.board.map,
        scene: sceneOf(game),
        questions: [question],
        count: 0,
        ours,
        theirs,
      };
      firsts.set(question.kind, { ...first, count: first.count + 1 });
    }
    disagreements.push(...firsts.values());
    return questions.length;
  };
  const repeat = async (what: keyof typeof SIZES, step: () => Promise<number>): Promise<number> => {
    const wanted = Math.ceil(SIZES[what] * options.scale);
    options.say(`Checking ${wanted} ${what === 'moveCases' ? 'units on boards' : what}`);
    let done = 0;
    while (done < wanted) {
      await stage();
      done += await step();
    }
    return done;
  };
  const thrice = async (ask: typeof askShots): Promise<number> =>
    judge(await ask(theatre, random)) + judge(await ask(theatre, random)) + judge(await ask(theatre, random));

  const moveCases = await repeat('moveCases', async () => Math.sign(judge(await askMoves(theatre, random))));
  await repeat('sights', async () => judge(await askSight(theatre, random, 1000)));
  await repeat('shots', () => thrice(askShots));
  await repeat('blows', () => thrice(askBlows));
  const trials: Trial[] = [];
  await repeat('volleys', async () => {
    const fired: Trial[] = [];
    for (let attempt = 0; attempt < 24; attempt++)
      fired.push(...[await fireVolley(theatre, random)].filter((trial) => trial !== undefined));
    trials.push(...fired);
    return fired.length;
  });

  const agreement = [...tallies].map(([kind, tally]) => ({ kind, ...tally, floor: FLOORS[kind] }));
  const bins = binsOf(trials);
  const passed =
    agreement.every(({ asked, agreed, floor = 0 }) => agreed >= floor * asked) &&
    bins.every(({ z }) => Math.abs(z) <= MOST_STANDARD_ERRORS);
  return { release, moveCases, agreement, volleys: trials.length, bins, disagreements, passed };
}
