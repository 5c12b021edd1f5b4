import { isDeepStrictEqual } from 'node:util';
import { isTroops } from '../../game/design.ts';
import type { Game } from '../../game/game.ts';
import { memo } from '../../game/memo.ts';
import type { BlowOption, ShotOption } from '../../game/request.ts';
import type { PlacedUnit, Unit } from '../../game/unit.ts';
import { blowOptions, RESTED } from '../../rules/blows.ts';
import { mekMovement } from '../../rules/condition.ts';
import { isBehindWalls } from '../../rules/impact.ts';
import { Mover } from '../../rules/mover.ts';
import { follow } from '../../rules/path.ts';
import { reachable } from '../../rules/pathfinder.ts';
import { fieldOf } from '../../rules/rule-set.ts';
import { shotOptions } from '../../rules/shots.ts';
import { BLOCKED, MODIFIER, sightsOf, TARGET_COVER } from '../../rules/sight.ts';
import { Traffic } from '../../rules/traffic.ts';
import type { Arrival, Question } from './case.ts';

export function moverOf(game: Game, unit: PlacedUnit): Mover {
  return new Mover(fieldOf(game), unit, new Traffic(unit, game.friendsOf(unit), game.enemiesOf(unit)));
}

export function arrivalOf({ hex, elevation, facing, prone, gait, hexesMoved, mpUsed }: Arrival): Arrival {
  return { hex, elevation: elevation + 0, facing, prone, gait, hexesMoved, mpUsed };
}

/** Infantry have no front, so their facing is no part of a stand. */
export function standKey(
  { design }: Unit,
  { hex, elevation, facing, prone }: Pick<Arrival, 'hex' | 'elevation' | 'facing' | 'prone'>,
): string {
  return `${hex} ${elevation} ${isTroops(design) ? '' : facing} ${prone}`;
}

export function ourShots(game: Game, unit: PlacedUnit): ShotOption[] {
  return game.enemiesOf(unit).flatMap((enemy) => shotOptions(fieldOf(game), unit, enemy));
}

export function ourBlows(game: Game, unit: PlacedUnit): BlowOption[] {
  return game.enemiesOf(unit).flatMap((enemy) => blowOptions(fieldOf(game), unit, enemy, RESTED));
}

export interface Verdict {
  agrees: boolean;
  ours: unknown;
  theirs: unknown;
}

/** Puts the questions about one scene to our rules. */
export function judgeOf(game: Game): (question: Question) => Verdict {
  const mover = memo((unit: PlacedUnit) => moverOf(game, unit));
  const stands = memo((unit: PlacedUnit) => new Set(reachable(mover(unit)).map((stand) => standKey(unit, stand))));
  const shots = memo((unit: PlacedUnit) => ourShots(game, unit));
  const both = (question: Question): [unknown, unknown] => {
    if (question.kind === 'terrain') return [question.ours, question.answer];
    if (question.kind === 'sight') {
      // Troops in a building cannot be seen from outside it.
      const hidden = question.troops && isBehindWalls(game.board, question.from, question.to);
      const sight = hidden ? BLOCKED : sightsOf(game.board).between(question.from, question.to);
      return [
        sight === BLOCKED ? { cover: false } : { modifier: sight & MODIFIER, cover: (sight & TARGET_COVER) !== 0 },
        question.answer,
      ];
    }
    const unit = game.placed(question.unit);
    switch (question.kind) {
      case 'stand':
        return [stands(unit).has(standKey(unit, question.answer)), true];
      case 'shot':
        return [
          shots(unit).find(
            ({ weapon, load, target }) =>
              weapon === question.weapon && load === question.load && target === question.target,
          ) ?? null,
          question.answer,
        ];
      case 'blow':
        return [
          ourBlows(game, unit).find(({ blow }) => isDeepStrictEqual(bare(blow), bare(question.blow))) ?? null,
          question.answer,
        ];
      case 'movement points': {
        const { walk, run, jump } = unit.condition;
        return [mekMovement(unit), { walk, run, jump }];
      }
      default: {
        const path = follow(mover(unit), question.steps);
        const legal = (answer: unknown): unknown => (typeof answer === 'string' ? 'refused' : answer);
        return [Array.isArray(path) ? arrivalOf(path.at(-1) ?? mover(unit).start) : 'refused', legal(question.answer)];
      }
    }
  };
  return (question) => {
    const [ours, theirs] = both(question).map(bare);
    return { agrees: isDeepStrictEqual(ours, theirs), ours, theirs };
  };
}

/** Without fields that are merely undefined. */
function bare(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}
