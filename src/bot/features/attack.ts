import { best, sum } from '../../game/collections.ts';
import type { Unit } from '../../game/unit.ts';
import { bodyPlan } from '../../rules/body.ts';
import type { Outcome } from '../../rules/outcome.ts';
import type { Feature } from './feature.ts';

/** What an order adds to the fire that one target is taking anyway. Worth is in average units. */
export interface Effect {
  target: Unit;
  worth: number;
  outcome: Outcome;
  attrition: number;
  knockdown: number;
}

/** What a firing order costs and how it is spread. */
export interface Expenditure {
  concentration: number;
  /** Degrees between the two targets that lie farthest apart. */
  spread: number;
  ammo: number;
  jam: number;
  /** Worth that friends who cling to the target may lose. */
  friendlyFire: number;
  /** Expected damage to a building that the players have named. */
  demolition: number;
}

type Effects = readonly Effect[];

/** The effect on the target that takes the most damage. */
export function mainEffect(effects: Effects): Effect | undefined {
  return effects.length < 2 ? effects[0] : best(effects, ({ outcome }) => outcome.damage);
}

/** Holding fire has no target, and achieves none of these. */
const detail = (effects: Effects, name: 'missionKill' | 'breach' | 'criticals'): number | undefined =>
  effects.length > 0 && !mainEffect(effects)?.outcome.detail
    ? undefined
    : sum(effects, ({ outcome }) => outcome.detail?.[name] ?? 0);

export const DAMAGE_FEATURES: readonly Feature<Effects>[] = [
  {
    name: 'expected_damage',
    meaning: 'Points of damage that land, on average',
    domain: [0, 300],
    example: 'A PPC that needs 7 hits 21 times in 36, for 10: 5.8',
    measure: (effects) => sum(effects, ({ outcome }) => outcome.damage),
  },
  {
    name: 'attrition',
    meaning: "Expected damage, priced by how much of the target's worth a point wears away from that side",
    domain: [0, 4],
    example: '10 points on an average unit that loses 0.7% of its worth to each: 0.07',
    measure: (effects) => sum(effects, ({ attrition }) => attrition),
  },
  {
    name: 'p_kill',
    meaning: 'The chance of destroying the target',
    domain: [0, 1],
    example: 'A sure 20-point hit finds the head 1 time in 36: about 0.03',
    measure: (effects) => sum(effects, ({ outcome }) => outcome.kill),
  },
  {
    name: 'p_mission_kill',
    meaning: 'The chance of all but stopping the target: a Mek losing a leg, a vehicle immobilised',
    domain: [0, 1],
    requires: 'target_has_hull',
    example: 'A sure kick from the front, with one leg too weak to take it: 0.5',
    measure: (effects) => detail(effects, 'missionKill'),
  },
  {
    name: 'p_breach',
    meaning: 'The chance of getting through the armor somewhere',
    domain: [0, 1],
    requires: 'target_has_hull',
    example: 'A sure hit from the front, with only the center torso bare: 7 in 36, or 0.19',
    measure: (effects) => detail(effects, 'breach'),
  },
  {
    name: 'p_psr_threshold',
    meaning: 'The chance of 20 or more damage, which forces a piloting roll',
    domain: [0, 1],
    requires: 'target_can_fall',
    example: 'Two PPCs that each hit half the time: 0.25',
    measure: (effects) =>
      mainEffect(effects)?.target.canFall === false
        ? undefined
        : sum(effects, ({ target, outcome }) => (target.canFall ? outcome.stagger : 0)),
  },
  {
    name: 'knockdown',
    meaning: 'The chance that the target falls, times what a fall costs it',
    domain: [0, 2],
    requires: 'target_can_fall',
    example: 'A sure kick on a pilot who needs 5, where a fall costs 0.12: 6 in 36 of that, or 0.02',
    measure: (effects) =>
      mainEffect(effects)?.target.canFall === false ? undefined : sum(effects, ({ knockdown }) => knockdown),
  },
  {
    name: 'expected_criticals',
    meaning: 'Critical hits scored, on average',
    domain: [0, 12],
    requires: 'target_has_hull',
    example: 'One sure hit on the structure of a torso: 22 in 36, or 0.61',
    measure: (effects) => detail(effects, 'criticals'),
  },
  {
    name: 'value_destroyed',
    meaning: "Worth destroyed, on average: all of the target's if it dies, else that of the locations lost",
    domain: [0, 4],
    example: 'A 10% kill on an average unit, and a 20% chance of an arm worth 0.25: 0.145',
    measure: (effects) => sum(effects, ({ worth, outcome }) => worth * outcome.worthDestroyed),
  },
  {
    name: 'at_stake',
    meaning: 'The worth of what the volley could destroy, with luck',
    domain: [0, 4],
    example: 'One laser that could take off an arm worth 0.25, and nothing else: 0.25',
    measure: (effects) => sum(effects, ({ worth, outcome }) => worth * outcome.worthAtStake),
  },
  {
    name: 'overkill',
    meaning: 'The share of the damage that lands beyond what its location can absorb',
    domain: [0, 1],
    example: 'A 20-point kick on legs with 15 points left in each: 0.25',
    measure: (effects) =>
      sum(effects, ({ outcome }) => outcome.excess) /
      Math.max(
        1,
        sum(effects, ({ outcome }) => outcome.damage),
      ),
  },
  {
    name: 'target_described',
    meaning: "1 if we know the main target's body plan, or there is no target",
    domain: [0, 1],
    example: 'A biped Mek: 1. A VTOL: 0',
    measure: (effects) =>
      Number(effects.length === 0 || bodyPlan((mainEffect(effects) ?? effects[0]).target.design) !== undefined),
  },
  {
    name: 'target_has_hull',
    meaning: '1 if the main target is a Mek or a vehicle that we can describe, or there is no target',
    domain: [0, 1],
    example: 'A tank: 1. A platoon: 0',
    measure: (effects) => (detail(effects, 'breach') === undefined ? 0 : 1),
  },
  {
    name: 'target_can_fall',
    meaning: '1 if the main target can fall, or there is no target',
    domain: [0, 1],
    example: 'A standing Mek: 1. A prone one, or a tank: 0',
    measure: (effects) => (mainEffect(effects)?.target.canFall === false ? 0 : 1),
  },
];

export const TARGET_FEATURES: readonly Feature<Effects>[] = [
  {
    name: 'target_tonnage',
    meaning: 'The weight of the main target',
    domain: [0, 200],
    example: 'An Atlas: 100',
    requires: 'has_target',
    measure: (effects) => mainEffect(effects)?.target.design.tons,
  },
  {
    name: 'target_current_bv',
    meaning: 'The battle value of the main target as it is now, as a share of what it began with. 1 with no target',
    domain: [0, 1],
    example: 'A Hunchback worn down from 1,041 to 700: 0.67',
    measure: (effects) => {
      const target = mainEffect(effects)?.target;
      return target ? target.condition.battleValue / Math.max(1, target.design.battleValue) : 1;
    },
  },
  {
    name: 'target_original_bv',
    meaning: 'The battle value that the main target began with, in thousands',
    domain: [0, 6],
    example: 'A Hunchback HBK-4G: 1.04',
    requires: 'has_target',
    measure: (effects) => {
      const target = mainEffect(effects)?.target;
      return target && target.design.battleValue / 1000;
    },
  },
  {
    name: 'has_target',
    meaning: '1 if the order attacks a unit',
    domain: [0, 1],
    example: 'Holding fire: 0',
    measure: (effects) => Number(effects.length > 0),
  },
];

export const EXPENDITURE_FEATURES: readonly Feature<Expenditure>[] = [
  {
    name: 'concentration',
    meaning: "The share of our side's expected fire that falls on this order's main target",
    domain: [0, 1],
    example: '10 points at a target that friends will hit for 20, while 10 more go elsewhere: 0.75',
    measure: ({ concentration }) => concentration,
  },
  {
    name: 'arc_spread',
    meaning: 'How far apart our targets lie, as a share of a half turn',
    domain: [0, 1],
    example: 'Two targets 60 degrees apart: 0.33',
    measure: ({ spread }) => spread / 180,
  },
  {
    name: 'ammo_spent',
    meaning: 'Points of damage that the rounds could do later, weighted by how few are left',
    domain: [0, 100],
    example: 'An AC/20 round with 3 left, where 12 would be plenty: 20 times 0.75, or 15',
    measure: ({ ammo }) => ammo,
  },
  {
    name: 'jam_risk',
    meaning: 'The chance that a weapon jams, times the damage that it does in a round',
    domain: [0, 20],
    example: 'An Ultra AC/10 at double rate jams 1 time in 36, and does 14: 0.39',
    measure: ({ jam }) => jam,
  },
  {
    name: 'friendly_fire',
    meaning: 'The worth that friends who are swarming the target can expect to lose',
    domain: [0, 2],
    example: '30 points at a Mek, a sixth of which strike a squad that loses 0.006 to each: 0.03',
    measure: ({ friendlyFire }) => friendlyFire,
  },
  {
    name: 'demolition',
    meaning: 'Expected damage to a building that the players have named as a target. Their order gives it its weight',
    domain: [0, 300],
    example: 'Two medium lasers at an adjacent building: 10',
    measure: ({ demolition }) => demolition,
  },
];
