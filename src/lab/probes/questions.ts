// Poses the staged units at random, and asks MegaMek about them.
import type { Battle } from '../../files/battle.ts';
import { type Board, boardOf, TERRAIN_KINDS } from '../../game/board.ts';
import { upTo } from '../../game/collections.ts';
import { isTroops } from '../../game/design.ts';
import { FACINGS, type Hex } from '../../game/hex.ts';
import type { Step } from '../../game/orders.ts';
import type { Random } from '../../game/random.ts';
import type { Phase } from '../../game/request.ts';
import type { PlacedUnit } from '../../game/unit.ts';
import type { Pose } from '../../megamek/control.ts';
import { reachable } from '../../rules/pathfinder.ts';
import { eyeOf } from '../../rules/to-hit.ts';
import type { Question } from './case.ts';
import { arrivalOf, moverOf, ourBlows, ourShots, standKey } from './judge.ts';
import { afterMoving, hexesWithin, poseOf, positionAmong } from './poses.ts';
import type { Theatre } from './theatre.ts';

const WANDERING: Step[] = ['forward', 'forward', 'forward', 'forward', 'backward', 'left', 'right'];
const WANDERINGS = 30;

/** Scatters every unit within some hexes of a random spot, one to a hex. False if one finds no place. */
async function scatter(
  theatre: Theatre,
  phase: Phase,
  radius: number,
  random: Random,
  hurt: boolean,
): Promise<boolean> {
  const { board, units } = theatre.game;
  let free = hexesWithin(board, random.below(board.size), 0, radius);
  const poses: Pose[] = [];
  for (const unit of units.values()) {
    const position = positionAmong(board, unit, free, random);
    if (!position) return false;
    free = free.filter((hex) => hex !== position.hex);
    poses.push(
      poseOf(
        unit,
        phase === 'movement' ? position : afterMoving(unit, position, random),
        random,
        hurt && random.below(2) === 0,
      ),
    );
  }
  await theatre.arrange(phase, poses);
  return true;
}

function fighters(theatre: Theatre): PlacedUnit[] {
  return theatre.game.onBoard().filter(({ design }) => design.type !== 'crew');
}

/** One unit's moves: all that we offer, some at random, and every stand that MegaMek can reach. */
export async function askMoves(theatre: Theatre, random: Random): Promise<Question[]> {
  if (!(await scatter(theatre, 'movement', 5, random, true))) return [];
  const [placed] = fighters(theatre);
  if (!placed) return [];
  const unit = placed.id;
  const offered = reachable(moverOf(theatre.game, placed)).map((stand) => stand.steps());
  const opening = (): Step[] =>
    placed.position.prone ? ['get_up'] : placed.condition.jump > 0 && random.below(4) === 0 ? ['jump'] : [];
  const wandered = upTo(WANDERINGS).map(() => [
    ...opening(),
    ...upTo(1 + random.below(placed.condition.run + 1)).map(() => random.pick(WANDERING)),
  ]);
  const paths = [...offered, ...wandered];
  const answers = await theatre.tryMoves(paths.map((steps) => ({ type: 'move', unit, steps })));
  const stands = new Map(
    (await theatre.stands(unit)).flatMap(({ position }) =>
      position ? [[standKey(placed, position), position] as const] : [],
    ),
  );
  return [
    ...answers.map(({ position, refusal }, index): Question => {
      const answer = position ? arrivalOf(position) : (refusal?.reason ?? 'malformed');
      return { kind: index < offered.length ? 'offered move' : 'any move', unit, steps: paths[index], answer };
    }),
    ...[...stands.values()].map(
      ({ hex, elevation, facing, prone }): Question => ({
        kind: 'stand',
        unit,
        answer: { hex, elevation, facing, prone },
      }),
    ),
    ...(placed.design.type === 'mek' ? [{ kind: 'movement points', unit } as const] : []),
  ];
}

export async function askSight(theatre: Theatre, random: Random, pairs: number): Promise<Question[]> {
  const { board } = theatre.game;
  const everywhere = upTo(board.size);
  const lines = upTo(pairs).flatMap(() => {
    const [a, b] = random.shuffled(fighters(theatre));
    const [from, to] = [a, b].map((unit) => positionAmong(board, unit, everywhere, random));
    if (!from || !to || from.hex === to.hex) return [];
    return [
      {
        from: poseOf(a, from, random, false),
        to: poseOf(b, to, random, false),
        eyes: [eyeOf(a.design, from), eyeOf(b.design, to)],
        troops: isTroops(b.design) || undefined,
      },
    ];
  });
  const answers = await theatre.sights(lines);
  return lines.map(({ eyes: [from, to], troops }, index) => ({
    kind: 'sight',
    from,
    to,
    troops,
    answer: answers[index],
  }));
}

/** Every shot that is on either menu, MegaMek's or ours. */
export async function askShots(theatre: Theatre, random: Random): Promise<Question[]> {
  if (!(await scatter(theatre, 'firing', 3 + random.below(8), random, true))) return [];
  const questions = new Map<string, Question>();
  for (const unit of fighters(theatre)) {
    const { shots } = await theatre.menu(unit.id);
    for (const option of [...ourShots(theatre.game, unit), ...shots]) {
      const { weapon, load, target } = option;
      questions.set([unit.id, weapon, load, target].join(), {
        kind: 'shot',
        unit: unit.id,
        weapon,
        load,
        target,
        answer: shots.includes(option) ? option : null,
      });
    }
  }
  return [...questions.values()];
}

export async function askBlows(theatre: Theatre, random: Random): Promise<Question[]> {
  if (!(await scatter(theatre, 'physical', 1, random, true))) return [];
  const questions = new Map<string, Question>();
  for (const unit of fighters(theatre)) {
    const { blows } = await theatre.menu(unit.id);
    for (const option of [...ourBlows(theatre.game, unit), ...blows]) {
      const { blow } = option;
      questions.set([unit.id, blow.kind, blow.mount, blow.target].join(), {
        kind: 'blow',
        unit: unit.id,
        blow,
        answer: blows.includes(option) ? option : null,
      });
    }
  }
  return [...questions.values()];
}

/** Whether we read a board file as MegaMek does, in all that bears on play. */
export function askTerrain(theatre: Theatre, { map }: Battle): Question[] {
  const describe = (board: Board, hex: Hex): string => {
    const kinds = TERRAIN_KINDS.filter((kind) => board.terrain[kind][hex] && !/cliff|basement/.test(kind)).map(
      (kind) => `${kind}:${board.terrain[kind][hex]}`,
    );
    const exits = (['road', 'bridge'] as const).map((kind) =>
      FACINGS.filter((way) => board.exits(kind, hex, way)).join(''),
    );
    return [board.level[hex], ...kinds, ...exits].join(' ');
  };
  return upTo(map.hexes.length).map((hex) => ({
    kind: 'terrain',
    hex,
    ours: describe(boardOf(map), hex),
    answer: describe(theatre.game.board, hex),
  }));
}
