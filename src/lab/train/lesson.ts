import type { Roster } from '../../arena/roster.ts';
import { columnsOf } from '../../bot/features/basis.ts';
import type { Weights } from '../../bot/weights.ts';
import { wearOf } from '../../bot/worth.ts';
import { sum } from '../../game/collections.ts';
import type { Design } from '../../game/design.ts';
import type { Game } from '../../game/game.ts';
import { memo } from '../../game/memo.ts';
import type { Unit } from '../../game/unit.ts';
import { freshCondition } from '../../rules/condition.ts';
import { shotsLeft } from '../../rules/guns.ts';
import { systemsOf } from '../../rules/systems.ts';
import { playInArena } from '../arena-match.ts';
import type { Fixture } from '../fixture.ts';
import { Explorer, type FittedPhase } from './explorer.ts';
import { addRow, type Moments, noMoments } from './moments.ts';

/** What a batch of games taught. */
export interface Lesson {
  moments: Record<FittedPhase, Moments>;
  games: number;
  score: number;
}

/** How much of each later round's gains and losses is put down to a decision, beside the round before. */
const FORESIGHT = 0.75;
/** Columns that only soak up noise: a constant, the menu's promise, and who was ahead. */
export const CONTROLS = 3;
/** A unit with no weapons can still kick, draw fire and take a turn. */
const UNARMED = 0.2;

export function noLesson(): Lesson {
  const moments = (phase: FittedPhase): Moments => noMoments(columnsOf(phase).length + CONTROLS);
  return { moments: { movement: moments('movement'), firing: moments('firing') }, games: 0, score: 0 };
}

const freshWear = memo((design: Design) => {
  const unit = {
    id: 0,
    owner: 0,
    gunnery: 0,
    piloting: 0,
    design,
    condition: freshCondition(0, design),
    done: false,
    canFall: false,
  };
  return wearOf(unit, 'full', 'front', 0);
});

/** By Lanchester's law, a unit's part in a fight goes as the root of its firepower times its endurance. */
function fightingValue(unit: Unit): number {
  const { design, condition } = unit;
  const working = design.weapons.filter(
    ({ mount, loads }) =>
      !condition.deadWeapons.includes(mount) && loads.some(({ ammo }) => !ammo || shotsLeft(unit, ammo) > 0),
  );
  const firepower =
    sum(working, ({ battleValue }) => battleValue + 1) /
    Math.max(
      1,
      sum(design.weapons, ({ battleValue }) => battleValue + 1),
    );
  const endurance = Math.min(1, freshWear(design) / wearOf(unit, 'full', 'front', 0));
  const { legsLost, gyroHits, engineHits } = systemsOf(unit);
  const lame = legsLost > 0 || gyroHits > 1 || (design.type === 'vehicle' && condition.walk === 0);
  const fitness = (lame ? 0.55 : 1) * 0.9 ** (gyroHits + engineHits) * 0.96 ** condition.crewHits;
  const posture = condition.unconscious || condition.shutDown ? 0.75 : unit.position?.prone ? 0.95 : 1;
  return design.battleValue * Math.sqrt((UNARMED + (1 - UNARMED) * firepower) * endurance) * fitness * posture;
}

/** Ours less theirs, where 100 is an average unit, as in a score. */
function balanceOf(game: Game): number {
  return (
    (100 * sum(game.units.values(), (unit) => (game.teamOf(unit) === game.team ? 1 : -1) * fightingValue(unit))) /
    game.parValue
  );
}

/** Plays one game by lot, and adds to a lesson how the balance moved after each draw. */
export function study(fixture: Fixture, weights: Weights, roster: Roster, lesson: Lesson): void {
  const bot = new Explorer(weights, fixture.seed);
  const balances: number[] = [];
  let seen: Game | undefined;
  const onRound = (game: Game): void => {
    seen = game;
    balances[game.round] = balanceOf(game);
  };
  const { score, incident } = playInArena(fixture, roster, { bot, onRound });
  if (incident || !seen) throw new Error(`A training game stopped: ${incident?.text}`);
  balances.push(balanceOf(seen));
  const gains = new Array<number>(balances.length).fill(0);
  for (let round = balances.length - 2; round >= 1; round--)
    gains[round] = balances[round + 1] - balances[round] + FORESIGHT * gains[round + 1];
  for (const { phase, round, differences, promise } of bot.experiments) {
    addRow(lesson.moments[phase], [...differences, 1, promise, balances[round]], gains[round]);
  }
  lesson.games++;
  lesson.score += score;
}
