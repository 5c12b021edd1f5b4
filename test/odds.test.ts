import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Arena } from '../src/arena/arena.ts';
import { damageMek } from '../src/arena/mek-damage.ts';
import { sum } from '../src/game/collections.ts';
import { pointsLeft } from '../src/game/game.ts';
import { SIDES } from '../src/game/request.ts';
import { bodyPlan } from '../src/rules/body.ts';
import { gunsOf } from '../src/rules/guns.ts';
import { blowAttack } from '../src/rules/outcome.ts';
import { TOTAL_WARFARE } from '../src/rules/rule-set.ts';
import { singleHit } from '../src/rules/salvo.ts';
import { outcomeOf } from '../src/rules/volley.ts';
import { designsOf, fixtureOf, roster, unitOf } from './support/games.ts';

const anyOf = (...types) => fc.constantFrom(...designsOf(...types));
const ALL = ['mek', 'vehicle', 'infantry', 'battle_armor'];
const hit = (points, chance = 1, side = 'front') => blowAttack(chance, singleHit(points), side, 'full');

test('the ways that a salvo can land sum to 1, for every weapon at every range', () => {
  const salvos = designsOf(...ALL).flatMap((name) => gunsOf(TOTAL_WARFARE, unitOf(name)).flatMap((gun) => gun.salvos));
  const distinct = [...new Set(salvos)].filter(Boolean);
  expect(distinct.length).toBeGreaterThan(30);
  for (const { landings } of distinct) expect(sum(landings, ({ chance }) => chance)).toBeCloseTo(1, 9);
});

test('every hit table has 36 ways', () => {
  for (const name of designsOf('mek', 'vehicle')) {
    const tables = Object.values(bodyPlan(roster.design(name)).hits).flatMap(Object.values);
    expect(new Set(tables.map((results) => sum(results, ({ ways }) => ways)))).toEqual(new Set([36]));
  }
});

test('odds are probabilities, and no volley destroys more than the unit is worth', () => {
  const attack = fc.tuple(
    fc.integer({ min: 1, max: 25 }),
    fc.double({ min: 0, max: 1, noNaN: true }),
    fc.constantFrom(...SIDES),
  );
  fc.assert(
    fc.property(anyOf(...ALL), fc.array(attack, { minLength: 1, maxLength: 10 }), (name, attacks) => {
      const { kill, stagger, worthDestroyed, detail } = outcomeOf(
        unitOf(name),
        attacks.map((one) => hit(...one)),
      );
      for (const share of [kill, stagger, worthDestroyed, detail?.breach ?? 0, detail?.missionKill ?? 0]) {
        expect(share).toBeGreaterThanOrEqual(-1e-6);
        expect(share).toBeLessThanOrEqual(1 + 1e-6);
      }
      expect(worthDestroyed).toBeGreaterThanOrEqual(kill - 1e-6);
    }),
  );
});

test('two 10-point shots that each hit half the time force a piloting roll one time in four', () => {
  const { damage, stagger } = outcomeOf(unitOf('Atlas AS7-D'), [hit(10, 0.5), hit(10, 0.5)]);
  expect([damage, stagger]).toEqual([expect.closeTo(10), expect.closeTo(0.25)]);
});

test('a hit on the flank of a tank is likelier to stop it than one on its front', () => {
  const stops = (side) => outcomeOf(unitOf('Manticore Heavy Tank'), [hit(5, 1, side)]).detail.missionKill;
  expect(stops('left')).toBeGreaterThan(2 * stops('front'));
});

test('a third leg makes a tripod, and any other extra location a unit that is shot at as a whole', () => {
  const biped = unitOf('Atlas AS7-D');
  const condition = { ...biped.condition, locations: [...biped.condition.locations, biped.condition.locations[7]] };
  const [tripod, unknown] = ['CL', 'XX'].map((code) => {
    const design = { ...biped.design, locations: [...biped.design.locations, { ...biped.design.locations[7], code }] };
    return { ...biped, design, condition: { ...condition } };
  });
  const onLegs = bodyPlan(tripod.design).hits.full.front.filter(({ location }) => location >= 6);
  expect(onLegs.map(({ ways }) => ways)).toEqual(new Array(6).fill(4 / 3));
  expect(bodyPlan(unknown.design)).toBeUndefined();
  expect([tripod, unknown].map((unit) => outcomeOf(unit, [hit(10)]))).toMatchObject([
    { damage: expect.closeTo(10), detail: { breach: expect.any(Number) } },
    { damage: 10, detail: undefined },
  ]);
});

test('damage is conserved: a Mek loses every point, unless it dies or loses a limb outright', () => {
  const hits = fc.array(fc.tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 20 })), { maxLength: 25 });
  // With no ammunition, nothing inside can add damage of its own.
  const designs = fc.constantFrom('Awesome AWS-8Q', 'Hunchback HBK-4P', 'Wolfhound WLF-1', 'Spider SDR-5V');
  fc.assert(
    fc.property(designs, fc.nat(), hits, (name, seed, blows) => {
      const { world } = new Arena(fixtureOf([`${name};N,1,1`], [name]).battle, roster, { seed, send() {} });
      const [unit] = world.units;
      const lost = () => unit.condition.locations.filter(({ type }) => type === 'destroyed').length;
      for (const [location, points] of blows) {
        const [before, lostBefore] = [pointsLeft(unit.condition), lost()];
        damageMek(world, unit, { location, rear: false, critical: false }, points);
        if (unit.destroyed) return;
        if (lost() === lostBefore) expect(before - pointsLeft(unit.condition)).toBe(points);
        else expect(before - pointsLeft(unit.condition)).toBeGreaterThanOrEqual(points);
      }
    }),
  );
});
