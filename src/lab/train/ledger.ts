import type { Auditor } from '../../arena/rounds.ts';
import type { World } from '../../arena/world.ts';
import { armsLeft, wearOf } from '../../bot/worth.ts';
import { mean, sum, upTo } from '../../game/collections.ts';
import type { Design } from '../../game/design.ts';
import { memo } from '../../game/memo.ts';
import { Random } from '../../game/random.ts';
import { perCondition } from '../../game/unit.ts';
import { freshCondition } from '../../rules/condition.ts';
import { systemsOf } from '../../rules/systems.ts';

/** Ours and theirs, where 1 is an average unit. */
export type Strengths = [ours: number, theirs: number];

/** One round of a game, with the luck of its shots and blows taken out. */
export interface RoundAccount {
  /** As it began. */
  strengths: Strengths;
  /** What each side could expect to lose in it. */
  losses: Strengths;
  /** What the dice took from each beyond that. It averages zero, however the sides play. */
  misfortune: Strengths;
  /** 1 if we won the initiative, and -1 if we lost it. */
  initiative: number;
}

/** How often each phase is rolled again, on other dice. */
const REHEARSALS = 5;

const freshWear = memo((design: Design) => {
  const condition = freshCondition(0, design);
  return wearOf(
    { id: 0, owner: 0, gunnery: 0, piloting: 0, design, condition, done: false, canFall: false },
    'full',
    'front',
    0,
  );
});

/** By Lanchester's law, a unit's part in a fight goes as the root of its firepower times its endurance. */
const fightingValue = perCondition((unit) => {
  const { design, condition } = unit;
  const endurance = Math.min(1, freshWear(design) / wearOf(unit, 'full', 'front', 0));
  const { legsLost, gyroHits, engineHits, hipHits, legActuatorHits } = systemsOf(unit);
  const slowed = design.type === 'vehicle' ? 0.55 + 0.45 * Math.sqrt(condition.walk / Math.max(1, design.walk)) : 1;
  const lame = legsLost > 0 || gyroHits > 1 ? 0.55 : 0.95 ** (2 * hipHits + legActuatorHits);
  const fitness = slowed * lame * 0.9 ** (gyroHits + engineHits) * 0.96 ** condition.crewHits;
  const asleep = condition.unconscious || condition.shutDown ? 0.75 : 1;
  return design.battleValue * Math.sqrt(armsLeft(unit) * endurance) * fitness * asleep;
});

/** Keeps one side's accounts of an arena game. Most of a game's outcome is dice, which would drown what a fit looks for. */
export class Ledger implements Auditor {
  readonly #side: number;
  readonly #dice: Random;
  readonly #rounds: RoundAccount[] = [];
  #world?: World;

  constructor(side: number, seed: number) {
    this.#side = side;
    this.#dice = new Random(new Random(seed).seed());
  }

  roundBegins(world: World, initiative: readonly number[]): void {
    this.#world = world;
    const won = world.units.some(({ owner, team }) => owner === this.#side && team === initiative.at(-1));
    this.#rounds.push({
      strengths: this.#strengths(world),
      losses: [0, 0],
      misfortune: [0, 0],
      initiative: won ? 1 : -1,
    });
  }

  resolved(world: World, rehearse: (dice: Random) => World): void {
    const real = this.#strengths(world);
    const all = [real, ...upTo(REHEARSALS).map(() => this.#strengths(rehearse(this.#dice)))];
    const { misfortune } = this.#rounds[this.#rounds.length - 1];
    for (const side of [0, 1]) misfortune[side] += sum(all, (strengths) => strengths[side]) / all.length - real[side];
  }

  /** From round 1. Call it once the game is over. */
  accounts(): RoundAccount[] {
    const last = this.#world ? this.#strengths(this.#world) : [0, 0];
    return this.#rounds.map((round, index) => {
      const after = this.#rounds[index + 1]?.strengths ?? last;
      const lost = (side: number): number => round.strengths[side] - after[side] - round.misfortune[side];
      return { ...round, losses: [lost(0), lost(1)] };
    });
  }

  #strengths(world: World): Strengths {
    const par = mean(world.units, ({ design }) => design.battleValue) ?? 1;
    const strengths: Strengths = [0, 0];
    for (const unit of world.standing())
      strengths[Number(unit.owner !== this.#side)] += (fightingValue(unit) * (unit.position?.prone ? 0.93 : 1)) / par;
    return strengths;
  }
}
