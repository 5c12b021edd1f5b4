import { groupBy, sum, upTo } from '../../game/collections.ts';
import { isPlatoon, type UnitType } from '../../game/design.ts';
import type { Random } from '../../game/random.ts';
import { chanceOf, needsOf } from '../../rules/dice.ts';
import { troopersOf } from '../../rules/guns.ts';
import { attacksOf } from '../../rules/impact.ts';
import { STAGGERING_DAMAGE } from '../../rules/piloting.ts';
import { fieldOf } from '../../rules/rule-set.ts';
import { firingGroups } from '../../rules/shots.ts';
import { outcomeOf } from '../../rules/volley.ts';
import { hexesWithin, poseOf, positionAmong } from './poses.ts';
import type { Theatre } from './theatre.ts';

type Measure = 'damage' | 'p_kill' | 'p_psr_threshold';

/** A volley that MegaMek resolved: for each measure, what we predicted and what happened. */
export interface Trial {
  target: UnitType;
  results: Partial<Record<Measure, [predicted: number, observed: number]>>;
}

export interface Bin {
  target: UnitType;
  measure: Measure;
  from: number;
  volleys: number;
  predicted: number;
  observed: number;
  /** Standard errors between the two. */
  z: number;
}

const EDGES: Record<Measure, number[]> = {
  damage: [0, 5, 10, 20, 30],
  p_kill: [0, 0.02, 0.08, 0.2, 0.45],
  p_psr_threshold: [0, 0.05, 0.25, 0.5, 0.75],
};
/** A smaller bin has no standard error to speak of. */
const FEWEST = 20;

/** Has one staged unit fire all that bears at another. Damage stays, so later volleys meet worn targets. */
export async function fireVolley(theatre: Theatre, random: Random): Promise<Trial | undefined> {
  const { game } = theatre;
  const { board } = game;
  const [shooter] = random.shuffled(game.onBoard().filter(({ design }) => design.type !== 'crew'));
  const [victim] = random.shuffled(
    shooter ? game.enemiesOf(shooter).filter(({ design }) => design.type !== 'crew') : [],
  );
  if (!victim) return undefined;
  // Flooding and the shelter of walls are no part of a volley's odds.
  const open = (hex: number): boolean =>
    board.terrain.water[hex] + board.terrain.building[hex] === 0 &&
    !game.onBoard().some(({ position }) => position.hex === hex);
  const from = positionAmong(board, shooter, upTo(board.size).filter(open), random);
  const to = from && positionAmong(board, victim, hexesWithin(board, from.hex, 1, 6).filter(open), random);
  if (!from || !to) return undefined;
  const facing = board.facingToward(from.hex, to.hex);
  await theatre.arrange('firing', [
    poseOf(shooter, { ...from, facing, torsoFacing: facing, prone: false }, random, false),
    poseOf(victim, to, random, random.below(3) === 0),
  ]);
  if (!game.units.has(victim.id) || !game.units.has(shooter.id)) return undefined;

  const bearing = (await theatre.menu(shooter.id)).shots.filter(
    ({ target, facings, flipped }) => target === victim.id && facings & (1 << facing) && !flipped,
  );
  const group = random.pick(firingGroups(fieldOf(game).rules, shooter));
  const usable = bearing.flatMap((option) => {
    const gun = group.find(({ weapon, loadIndex }) => weapon.mount === option.weapon && loadIndex === option.load);
    return gun ? [{ option, gun, chance: chanceOf(needsOf(option.roll)), side: option.side, cover: option.cover }] : [];
  });
  const picked = [...groupBy(usable, ({ option }) => option.weapon).values()].map((loads) => random.pick(loads));
  // Weapons that share their last rounds would not all fire.
  const fed = picked.filter(
    ({ gun }) =>
      (gun.shotsLeft ?? Infinity) >=
      sum(picked, (other) => (other.gun.load.ammo === gun.load.ammo ? other.gun.load.shots : 0)),
  );
  const shots = fed.map(({ option }) => option);
  const attacks = attacksOf(board, shooter.position, victim, victim.position, fed);
  const { damage, kill, stagger, excess } = outcomeOf(victim, attacks);
  if (damage === 0) return undefined;
  const { canFall } = victim;
  const troopers = troopersOf(victim);
  const landed = (
    await theatre.volley({ type: 'fire', unit: shooter.id, torsoFacing: facing, flipArms: false, shots })
  )[victim.id];
  return {
    target: victim.design.type,
    results: {
      // A platoon's damage is the troopers that it loses, which the ground and its armor decide.
      damage: isPlatoon(victim.design)
        ? [damage - excess, troopers - (game.units.has(victim.id) ? troopersOf(victim) : 0)]
        : [damage, landed],
      p_kill: [kill, Number(!game.units.has(victim.id))],
      ...(canFall && { p_psr_threshold: [stagger, Number(landed >= STAGGERING_DAMAGE)] }),
    },
  };
}

export function binsOf(trials: readonly Trial[]): Bin[] {
  const bins: Bin[] = [];
  for (const [target, group] of groupBy(trials, (trial) => trial.target)) {
    for (const [measure, edges] of Object.entries(EDGES) as [Measure, number[]][]) {
      const pairs = group.flatMap(({ results }) => (results[measure] ? [results[measure]] : []));
      for (const [from, inBin] of [
        ...groupBy(pairs, ([predicted]) => edges.findLast((edge) => predicted >= edge) ?? 0),
      ].sort(([a], [b]) => a - b)) {
        if (inBin.length < FEWEST) continue;
        const [predicted, observed] = [0, 1].map((side) => sum(inBin, (pair) => pair[side]));
        // A chance has its own variance. One event's worth is added, as a rare one is far from normal.
        const variance =
          measure === 'damage' ? sum(inBin, ([p, o]) => (o - p) ** 2) : 1 + sum(inBin, ([p]) => p * (1 - p));
        const volleys = inBin.length;
        bins.push({
          target,
          measure,
          from,
          volleys,
          predicted: predicted / volleys,
          observed: observed / volleys,
          z: variance > 0 ? (observed - predicted) / Math.sqrt(variance) : 0,
        });
      }
    }
  }
  return bins;
}
