// A unit's condition as a referee works it out. MegaMek sends its own, and the probes compare the two.

import { sum } from '../game/collections.ts';
import { type Design, isTroops, pointsOf } from '../game/design.ts';
import { pointsLeft } from '../game/game.ts';
import type { Condition, Unit } from '../game/unit.ts';
import { isMyomerActive } from './blows.ts';
import { gunsOf } from './guns.ts';
import { heatLevel, heatMpLoss } from './heat.ts';
import { spareLegs } from './piloting.ts';
import type { RuleSet } from './rule-set.ts';
import { rulesOf } from './rule-set.ts';
import { systemsOf } from './systems.ts';
import { NO_BREAKDOWNS } from './vehicles.ts';

export function runOf(walk: number): number {
  return Math.ceil(walk * 1.5);
}

export function freshCondition(unit: number, design: Design): Condition {
  return {
    unit,
    locations: design.locations.map(({ armor, rearArmor, structure }) => ({
      type: 'intact',
      armor,
      ...(rearArmor === undefined ? {} : { rearArmor }),
      structure,
    })),
    partHits: design.parts.map(() => 0),
    shots: design.bins.map(({ shots }) => shots),
    deadWeapons: [],
    heat: design.heat ? { type: 'scale', level: 0, sinks: design.heat.sinks } : { type: 'none' },
    walk: design.walk,
    run: isTroops(design) ? design.walk : runOf(design.walk),
    jump: design.jump,
    crewHits: 0,
    unconscious: false,
    shutDown: false,
    immobile: false,
    crippled: false,
    stealthy: false,
    battleValue: design.battleValue,
    ...(design.type === 'vehicle' && { breakdowns: NO_BREAKDOWNS }),
  };
}

/** By the rounds running in which MASC has been used. */
const MASC_NEEDS = [3, 5, 7, 11, 13];

export function boostOf(
  unit: Unit,
  { walk, run }: Pick<Condition, 'walk' | 'run'>,
  strain: number,
): Condition['boost'] {
  const able = run > walk && unit.design.type === 'mek' && systemsOf(unit).isSound('masc');
  return able ? { run: 2 * walk, needs: MASC_NEEDS[Math.min(strain, MASC_NEEDS.length - 1)] } : undefined;
}

/** What a Mek's damage and heat leave of its movement. */
export function mekMovement(unit: Unit): Pick<Condition, 'walk' | 'run' | 'jump'> {
  const { design } = unit;
  const systems = systemsOf(unit);
  const { legsLost, hipHits, legActuatorHits } = systems;
  const rules = rulesOf(unit);
  const spare = spareLegs(rules, unit);
  const limps = legsLost > spare;
  let walk = design.walk - legsLost;
  if (limps) walk = legsLost === spare + 1 ? 1 : 0;
  if (!rules.hipsHalve) {
    walk = Math.max(Math.min(walk, rules.leastWalk), walk - hipHits - legActuatorHits);
  } else if (spare > 0 || !limps) {
    for (let hip = 0; hip < hipHits; hip++) walk = spare === 0 && hip > 0 ? 0 : Math.ceil(walk / 2);
    walk -= legActuatorHits;
  }
  walk = Math.max(0, walk - heatMpLoss(heatLevel(unit)) + (isMyomerActive(unit) && !limps ? 2 : 0));
  const jetsLost = systems.fitted('jump_jet') - systems.working('jump_jet');
  return { walk, run: limps && !rules.runsOnOneLeg ? walk : runOf(walk), jump: Math.max(0, design.jump - jetsLost) };
}

export function heatSinks(unit: Unit): number {
  const systems = systemsOf(unit);
  const { sinks = 0, perSink = 0 } = unit.design.heat ?? {};
  return sinks - perSink * (systems.fitted('heat_sink') - systems.working('heat_sink'));
}

/** An estimate: half follows the armor and structure left, and half the weapons that still fire. */
export function battleValueLeft(unit: Unit): number {
  const { design, condition } = unit;
  const points = pointsOf(design);
  if (isTroops(design)) return Math.round((design.battleValue * pointsLeft(condition)) / points);
  const firepower = sum(design.weapons, ({ battleValue }) => battleValue);
  const lost = sum(design.weapons, ({ mount, battleValue }) =>
    condition.deadWeapons.includes(mount) ? battleValue : 0,
  );
  return Math.round((design.battleValue * (pointsLeft(condition) / points + 1 - lost / Math.max(1, firepower))) / 2);
}

export function isCrippled(rules: RuleSet, unit: Unit): boolean {
  const { design, condition } = unit;
  const able = condition.shutDown || condition.unconscious || gunsOf(rules, unit).length > 0;
  if (design.type !== 'mek') return !able || condition.immobile;
  const { engineHits, gyroHits, sensorHits } = systemsOf(unit);
  const opened = design.locations.filter(({ structure }, index) => {
    const state = condition.locations[index];
    return state.type === 'destroyed' || state.structure < structure;
  });
  const torsos = opened.filter(({ rearArmor }) => rearArmor !== undefined).length;
  const limbs = opened.filter(({ rearArmor, transfer }) => rearArmor === undefined && transfer !== undefined).length;
  const torsoLost = design.locations.some(
    ({ rearArmor }, index) => rearArmor !== undefined && systemsOf(unit).isLost(index),
  );
  return (
    !able ||
    torsoLost ||
    limbs >= 3 ||
    torsos >= 2 ||
    (engineHits > 0 && engineHits + gyroHits >= 2) ||
    sensorHits > 1 ||
    condition.crewHits >= 4
  );
}
