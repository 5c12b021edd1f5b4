// The odds of a volley on a target that is one pool of points: troops, or a unit that we cannot describe.

import { sum } from '../game/collections.ts';
import { pointsLeft } from '../game/game.ts';
import type { Unit } from '../game/unit.ts';
import { bodyPlan } from './body.ts';
import { troopersOf } from './guns.ts';
import { Odds } from './odds.ts';
import { type Attack, type Outcome, OVERFLOW_TRACKED } from './outcome.ts';
import { STAGGERING_DAMAGE } from './piloting.ts';
import type { Salvo } from './salvo.ts';

/** The share of a platoon's worth that lasts while any of it does: it still takes a turn, and must be hunted down. */
const LAST_MAN = 0.4;

const total = new Odds();
const onSuit = new Odds();

/** The points left in each living suit of a squad. */
function suitsOf({ condition }: Unit): number[] {
  return condition.locations
    .slice(1)
    .flatMap((state) => (state.type === 'intact' ? [state.armor + state.structure] : []));
}

/** The damage that destroys a unit with no locations to speak of. */
export function poolOf(unit: Unit): number {
  const kind = bodyPlan(unit.design)?.kind;
  if (kind === 'platoon') return troopersOf(unit);
  // A gun emplacement's points are those of the building that it stands on.
  if (unit.design.type === 'emplacement') return pointsLeft(unit.condition);
  // Of an unknown body, one location's loss may be the end, so half of its points will do.
  return kind === 'squad' ? sum(suitsOf(unit), (points) => points) : Math.ceil(pointsLeft(unit.condition) / 2);
}

/** What is left of the hit that kills a suit is lost, which matters for all but the last suit. */
function wasteOn(suits: readonly number[], { group }: Salvo): number {
  const lost = sum(suits, (points) => Math.ceil(points / group) * group - points);
  return suits.length === 0 ? 0 : Math.floor(lost * (1 - 1 / suits.length));
}

export function pooledOutcome(target: Unit, attacks: readonly Attack[]): Outcome {
  const kind = bodyPlan(target.design)?.kind;
  const suits = kind === 'squad' ? suitsOf(target) : [];
  const damage = sum(attacks, ({ chance, salvo }) => chance * salvo.mean);
  const pool = Math.max(1, poolOf(target));
  const toughest = Math.max(...suits);
  // A hit kills one suit at most, however heavy it is.
  const telling = attacks.map(({ chance, salvo }) => ({
    chance,
    salvo: suits.length > 0 ? salvo.altered(`at most ${toughest}`, (points) => Math.min(points, toughest)) : salvo,
  }));
  const lethal = pool + Math.max(0, ...telling.map(({ salvo }) => wasteOn(suits, salvo)));
  total.reset(Math.max(lethal, STAGGERING_DAMAGE) + OVERFLOW_TRACKED);
  for (const { salvo, chance } of telling) total.add(salvo.share(36), salvo.most, chance);
  // Which weapon's hits do the killing is itself a matter of chance.
  const kill =
    damage === 0
      ? 0
      : sum(telling, ({ chance, salvo }) => chance * salvo.mean * total.atLeast(pool + wasteOn(suits, salvo))) /
        sum(telling, ({ chance, salvo }) => chance * salvo.mean);
  const outcome: Outcome = {
    damage,
    kill,
    stagger: total.atLeast(STAGGERING_DAMAGE),
    worthDestroyed: kill,
    worthSlowed: 0,
    worthAtStake: kind ? Math.min(1, total.top / lethal) : Number(kill > 0),
    excess: total.meanExcess(lethal),
    detail: undefined,
  };
  if (kind === 'platoon')
    outcome.worthDestroyed = LAST_MAN * kill + ((1 - LAST_MAN) * (total.meanExcess(0) - outcome.excess)) / pool;
  if (suits.length === 0) return outcome;
  let dead = 0;
  outcome.excess = 0;
  for (const points of suits) {
    onSuit.reset(points + OVERFLOW_TRACKED);
    for (const { salvo, chance } of attacks) onSuit.add(salvo.share(36 / suits.length), salvo.most, chance);
    dead += onSuit.atLeast(points);
    outcome.excess += onSuit.meanExcess(points);
  }
  outcome.worthDestroyed = Math.max(kill, dead / suits.length);
  return outcome;
}
