import type { BoardMap } from '../../game/board.ts';
import { Game } from '../../game/game.ts';
import { emptyUpdate, type Update } from '../../game/messages.ts';
import type { Reason, Step } from '../../game/orders.ts';
import type { BlowOption, ShotOption } from '../../game/request.ts';
import type { Position } from '../../game/unit.ts';
import type { Eye } from '../../rules/sight.ts';

export type Arrival = Pick<Position, 'hex' | 'elevation' | 'facing' | 'prone' | 'gait' | 'hexesMoved' | 'mpUsed'>;

/** A question about a scene, with MegaMek's answer. */
export type Question =
  | { kind: 'offered move' | 'any move'; unit: number; steps: Step[]; answer: Arrival | Reason }
  | { kind: 'stand'; unit: number; answer: Pick<Arrival, 'hex' | 'elevation' | 'facing' | 'prone'> }
  | { kind: 'sight'; from: Eye; to: Eye; troops?: boolean; answer: { modifier?: number; cover: boolean } }
  | { kind: 'shot'; unit: number; weapon: number; load: number; target: number; answer: ShotOption | null }
  | { kind: 'blow'; unit: number; blow: BlowOption['blow']; answer: BlowOption | null }
  | { kind: 'movement points'; unit: number }
  | { kind: 'terrain'; hex: number; ours: string; answer: string };

export type QuestionKind = Question['kind'];

/** A scene and some questions. It needs no MegaMek to be checked again, so it can be kept as a test. */
export interface Case {
  /** The board's name in a scenario, and its hexes unless it is one of ours. */
  board: string;
  map?: BoardMap;
  scene: Update;
  questions: Question[];
}

/** The whole of a game as one update. */
export function sceneOf(game: Game): Update {
  const units = [...game.units.values()];
  return {
    ...emptyUpdate(game.round, game.phase),
    players: [...game.players.values()],
    sheets: units.map(({ id, owner, gunnery, piloting, design }) => ({ unit: id, owner, gunnery, piloting, design })),
    conditions: units.map(({ condition }) => condition),
    placements: units.map(({ id, position, done, canFall }) => ({ unit: id, position, done, canFall })),
  };
}

export function gameOf(scene: Update, map: BoardMap): Game {
  const game = new Game(0, 'total_warfare', map);
  game.apply(scene);
  return game;
}
