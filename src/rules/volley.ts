import { pointsLeft } from '../game/game.ts';
import type { HitTable, Side } from '../game/request.ts';
import type { Unit } from '../game/unit.ts';
import { type Anatomy, anatomyOf, type Exposure, type Member } from './anatomy.ts';
import { Odds } from './odds.ts';
import { STAGGERING_DAMAGE } from './piloting.ts';
import type { Salvo } from './salvo.ts';

/** One weapon's shot, or one blow. */
export interface Attack {
  chance: number;
  salvo: Salvo;
  side: Side;
  table: HitTable;
  cover: boolean;
}

/** What some attacks on one target are likely to do. Worth is in shares of the target's. */
export interface Outcome {
  damage: number;
  kill: number;
  /** 20 or more damage. */
  stagger: number;
  worthDestroyed: number;
  worthAtStake: number;
  /** Points that land beyond what a location can absorb. */
  excess: number;
  /** Absent for a target whose body plan we do not know. */
  detail?: { missionKill: number; breach: number; criticals: number };
}

/** Overflow beyond this cannot change what the next location suffers by much. */
const OVERFLOW_TRACKED = 24;

const total = new Odds();
const onArmor = new Odds();
const onStructure: Odds[] = [];

/** Combines the to-hit, cluster and hit location odds of a volley, location by location. */
export function outcomeOf(target: Unit, attacks: readonly Attack[]): Outcome {
  const anatomy = anatomyOf(target);
  return anatomy ? describedOutcome(anatomy, attacks) : wholeOutcome(target, attacks);
}

/** A unit that we cannot describe is one pool of points. One location's loss may be the end of it. */
function wholeOutcome(target: Unit, attacks: readonly Attack[]): Outcome {
  const points = Math.max(1, Math.ceil(pointsLeft(target.condition) / 2));
  total.reset(Math.max(points, STAGGERING_DAMAGE) + OVERFLOW_TRACKED);
  let damage = 0;
  for (const { salvo, chance } of attacks) {
    total.add(salvo.share(36), salvo.most, chance);
    damage += chance * salvo.mean;
  }
  const kill = total.atLeast(points);
  const stagger = total.atLeast(STAGGERING_DAMAGE);
  return {
    damage,
    kill,
    stagger,
    worthDestroyed: kill,
    worthAtStake: kill > 0 ? 1 : 0,
    excess: total.meanExcess(points),
    detail: undefined,
  };
}

function describedOutcome(anatomy: Anatomy, attacks: readonly Attack[]): Outcome {
  const exposures = attacks.map(({ table, side, cover }) => anatomy.exposure(table, side, cover));
  let [damage, weightedGroup] = [0, 0];
  total.reset(STAGGERING_DAMAGE);
  attacks.forEach(({ salvo, chance }, index) => {
    const { landing } = exposures[index];
    const points = (chance * salvo.mean * landing) / 36;
    total.add(salvo.share(landing), salvo.most, chance);
    damage += points;
    weightedGroup += points * salvo.group;
  });
  const group = damage > 0 ? weightedGroup / damage : 1;

  let [survives, mobile, unbreached, criticals, maimed, atStake, excess] = [1, 1, 1, 0, 0, 0, 0];
  for (const member of anatomy.members) {
    const inside = structureDamage(anatomy, member, attacks, exposures);
    const { kills, severs, hits } = member.critical;
    let piercing = 0;
    attacks.forEach(({ salvo, chance }, index) => {
      piercing += (chance * salvo.groups * exposures[index].piercing[member.location]) / 36;
    });
    // Each group that reaches the structure calls for a critical roll.
    let [rolls, unexploded, kept] = [piercing, inside.chances[0], inside.chances[0]];
    let alive = inside.chances[0];
    for (let points = 1; points <= inside.top; points++) {
      const chance = inside.chances[points];
      if (chance === 0) continue;
      const count = Math.ceil(Math.min(points, member.structure) / group);
      const calm = (1 - kills) ** count;
      const whole = points < member.structure ? (1 - severs) ** count : 0;
      rolls += chance * count;
      unexploded += chance * calm;
      kept += chance * whole;
      alive += chance * calm * whole;
    }
    survives *= (member.vital ? alive : unexploded) * (1 - kills) ** piercing;
    if (member.lames) mobile *= kept;
    if (!member.vital) maimed += (1 - kept) * member.worth;
    if (inside.top >= member.structure) atStake += member.worth;
    unbreached *= inside.chances[0];
    criticals += rolls * hits;
    excess += inside.meanExcess(member.structure);
  }
  const kill = Math.max(0, 1 - survives);
  return {
    damage,
    kill,
    stagger: total.atLeast(STAGGERING_DAMAGE),
    // A unit dies once, so its other losses count only where it lives.
    worthDestroyed: kill + (1 - kill) * Math.min(1, Math.max(0, maimed)),
    worthAtStake: Math.min(1, atStake),
    excess,
    detail: { missionKill: Math.max(0, 1 - mobile), breach: Math.max(0, 1 - unbreached), criticals },
  };
}

/** The odds of what gets through a member's armor, overflow from the members outside it included. */
function structureDamage(anatomy: Anatomy, member: Member, attacks: readonly Attack[], exposures: Exposure[]): Odds {
  onStructure[member.location] ??= new Odds();
  const inside = onStructure[member.location].reset(member.structure + OVERFLOW_TRACKED);
  let overflowed = false;
  for (let face = 0; face < 2; face++) {
    const pool = member.location * 2 + face;
    const armor = member.armor[face];
    let most = 0;
    for (let index = 0; index < attacks.length; index++)
      most += exposures[index].ways[pool] > 0 ? attacks[index].salvo.most : 0;
    if (most <= armor) continue;
    onArmor.reset(armor + member.structure + OVERFLOW_TRACKED);
    for (let index = 0; index < attacks.length; index++) {
      const ways = exposures[index].ways[pool];
      const { salvo, chance } = attacks[index];
      if (ways > 0) onArmor.add(salvo.share(ways), salvo.most, chance);
    }
    for (const outer of overflowed ? [] : anatomy.members) {
      if (outer.inner === member) onArmor.addExcess(onStructure[outer.location], outer.structure);
    }
    overflowed = true;
    inside.addExcess(onArmor, armor);
  }
  return inside;
}
