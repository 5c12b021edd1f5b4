import { clamp } from '../game/collections.ts';
import type { Unit } from '../game/unit.ts';
import { type Anatomy, anatomyOf, type Exposure, type Member } from './anatomy.ts';
import { Odds } from './odds.ts';
import { type Attack, type Outcome, OVERFLOW_TRACKED } from './outcome.ts';
import { STAGGERING_DAMAGE } from './piloting.ts';
import { pooledOutcome } from './pooled.ts';

const total = new Odds();
const onArmor = new Odds();
const onStructure: Odds[] = [];

/** Combines the to-hit, cluster and hit location odds of a volley, location by location. */
export function outcomeOf(target: Unit, attacks: readonly Attack[]): Outcome {
  const anatomy = anatomyOf(target);
  return anatomy ? describedOutcome(anatomy, attacks) : pooledOutcome(target, attacks);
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
    const { kills, severs, hits, stops, maims } = member.critical;
    let piercing = 0;
    attacks.forEach(({ salvo, chance, piercing: always }, index) => {
      const { ways, piercing: lucky } = exposures[index];
      piercing += (chance * salvo.groups * (always ? ways[member.location * 2] : lucky[member.location])) / 36;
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
    mobile *= (member.lames ? kept : 1) * (1 - stops) ** rolls;
    maimed += maims * rolls;
    if (!member.vital) maimed += (1 - kept) * member.worth;
    if (inside.top >= member.structure) atStake += member.worth;
    unbreached *= inside.chances[0];
    criticals += rolls * hits;
    excess += inside.meanExcess(member.structure);
  }
  let slowed = 0;
  attacks.forEach(({ salvo, chance, side }, index) => {
    const motive = anatomy.motive?.[side];
    if (!motive) return;
    const share = exposures[index].motive / 36;
    mobile *= 1 - chance * (1 - (1 - share * motive.stops) ** salvo.groups);
    slowed += (1 - slowed) * chance * (1 - (1 - share * motive.loss) ** salvo.groups);
  });
  const kill = Math.max(0, 1 - survives);
  const whole = 1 - clamp(maimed, 0, 1);
  return {
    damage,
    kill,
    stagger: total.atLeast(STAGGERING_DAMAGE),
    // A unit dies once, so its other losses count only where it lives.
    worthDestroyed: 1 - (1 - kill) * whole * (1 - slowed),
    worthSlowed: (1 - kill) * whole * slowed,
    worthAtStake: Math.min(1, atStake),
    excess,
    detail: { missionKill: Math.max(0, 1 - mobile), breach: Math.max(0, 1 - unbreached), criticals },
  };
}

/** The odds of what gets through a member's armor, overflow from the members outside it included. */
function structureDamage(anatomy: Anatomy, member: Member, attacks: readonly Attack[], exposures: Exposure[]): Odds {
  onStructure[member.location] ??= new Odds();
  const inside = onStructure[member.location].reset(member.structure + OVERFLOW_TRACKED);
  const spills = anatomy.members.some(
    (outer) => outer.inner === member && onStructure[outer.location].top > outer.structure,
  );
  // Overflow is put on the face that the first attack strikes.
  const first = attacks[0]?.side === 'rear' && member.backed ? 1 : 0;
  let overflowed = false;
  for (let turn = 0; turn < 2; turn++) {
    const face = first ^ turn;
    const pool = member.location * 2 + face;
    const armor = member.armor[face];
    let most = 0;
    for (let index = 0; index < attacks.length; index++)
      most += exposures[index].ways[pool] > 0 || (spills && !overflowed) ? attacks[index].salvo.most : 0;
    const takesOverflow = spills && !overflowed;
    overflowed = true;
    if (most <= armor) continue;
    onArmor.reset(armor + member.structure + OVERFLOW_TRACKED);
    for (let index = 0; index < attacks.length; index++) {
      const ways = exposures[index].ways[pool];
      const { salvo, chance } = attacks[index];
      if (ways > 0) onArmor.add(salvo.share(ways), salvo.most, chance);
    }
    for (const outer of takesOverflow ? anatomy.members : []) {
      if (outer.inner === member) onArmor.addExcess(onStructure[outer.location], outer.structure);
    }
    inside.addExcess(onArmor, armor);
  }
  return inside;
}
