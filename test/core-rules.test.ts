// The Core Rules as we read them in MegaMek's source. Nothing here is checked against a running MegaMek.
import { describe, expect, test } from 'vitest';
import { reassess } from '../src/arena/damage.ts';
import { endRound } from '../src/arena/end-phase.ts';
import { fall } from '../src/arena/falls.ts';
import { resolveFire } from '../src/arena/fire.ts';
import { turnOrder } from '../src/arena/initiative.ts';
import { explode, hitSlots, hurtPilot } from '../src/arena/mek-damage.ts';
import { resolveMelee } from '../src/arena/melee.ts';
import { checkMove, travel } from '../src/arena/movement.ts';
import { resolveRam } from '../src/arena/rams.ts';
import { ArenaTable } from '../src/arena/serve.ts';
import { playInArena } from '../src/lab/arena-match.ts';
import { blowOptions, RESTED } from '../src/rules/blows.ts';
import { criticalOdds } from '../src/rules/criticals.ts';
import { gunsOf } from '../src/rules/guns.ts';
import { pilotingNeeds } from '../src/rules/piloting.ts';
import { secondaryPenalties, shotOptions } from '../src/rules/shots.ts';
import { scratch } from './support/cli.ts';
import { battleOf, fixtureOf, roster, scenarioText } from './support/games.ts';
import { battleOn, boardOf, playOut } from './support/table.ts';

const [HBK, CORE] = ['Hunchback HBK-4G', 'HexlanceRules=core\n'];
const [HD, RT, LT, RA, LA, RL] = [0, 2, 3, 4, 5, 6];

/** Our Mek faces north at column 8, row 9, with theirs `gap` hexes ahead. Every roll is `roll`. */
function scene(rules, { design = HBK, gap = 1, paint, roll = 7 } = {}) {
  const battle = battleOn(boardOf(paint), [`${design};N,8,9`], [`${HBK};S,8,${9 - gap}`], rules);
  const { world } = new ArenaTable(battle, roster, { seed: 1 }).arena;
  const [us, them] = world.units;
  const rolls = [];
  Object.assign(world.dice, { roll: () => rolls.push(roll) && roll, below: () => 1 });
  them.done = true;
  const change = (changes) => Object.assign(us, { condition: { ...us.condition, ...changes } });
  const part = (kind, location) =>
    us.design.parts.findIndex((item) => item.kind === kind && item.location === location);
  const check = (steps) => checkMove(world, us, { steps: steps.split(' '), target: them.id });
  return {
    world,
    us,
    them,
    rolls,
    change,
    part,
    check,
    hit: (kind, location) => explode(world, us, part(kind, location)),
    lose: (location) => change({ locations: us.condition.locations.with(location, { type: 'destroyed' }) }),
    move: (steps) => travel(world, us, check(steps)),
    shots: () => shotOptions(world, us, them),
    blow: (kind) => blowOptions(world, us, them, RESTED).find(({ blow }) => blow.kind === kind),
    gun: (name) => gunsOf(world.rules, us).findLast(({ weapon }) => weapon.name.includes(name)),
    legs() {
      reassess(world, us);
      return [pilotingNeeds(world.rules, us) - us.piloting, us.condition.walk, us.condition.run];
    },
  };
}

const ahead = (terrain) => ({ gap: 7, paint: (_, row) => (row === 8 ? terrain : '') });
const CHARGE = 'forward forward forward forward charge';
/** Does something to a scene, and then reads a figure off it. */
const after = (act, read) => (s) => {
  act(s);
  return read(s);
};
const rollsMade = (s) => s.rolls.length;
const legs = (s) => s.legs();
const stayIn = (s) => Object.assign(s.us, { design: { ...s.us.design, autoEjects: false } });

// biome-ignore format: a table of the difference, what Total Warfare gives, what Core gives, the question and its scene
const DIFFERENCES = [
  ['kicks and punches', [3, 5], [4, 4], (s) => ['left_kick', 'left_punch'].map((kind) => s.blow(kind).roll.needs)],
  ['charge damage', 20, 30, (s) => s.check(CHARGE).ram.given.salvo.mean, { gap: 5 }],
  ['a missed charge', 1, 0, after((s) => { s.move(CHARGE); resolveRam(s.world, s.us, s.us.ram); }, (s) => Math.abs(s.world.board.column(s.us.position.hex) - 7)), { gap: 5, roll: 2 }],
  ['the roll after a death from above', 4, 2, (s) => s.check('jump forward death_from_above').ram.rolls.attacker, { design: 'Griffin GRF-1N', gap: 2 }],
  ['being clubbed', 0, 1, after((s) => resolveMelee(s.world, [{ unit: s.us, target: s.them, option: s.blow('club') }]), (s) => s.them.rollsOwed), { design: 'Hatchetman HCT-3F' }],
  ['a secondary target behind', 2, 1, (s) => secondaryPenalties(s.world, s.us, 0, [s.them, { position: { hex: s.us.position.hex + 32 } }])[1]],
  ['a damaged lower arm', 1, 0, after((s) => s.hit('lower_arm', LA), (s) => Math.max(...gunsOf(s.world.rules, s.us).map(({ aim }) => aim)))],
  ['firing prone with one arm', 0, 2, after((s) => { s.lose(LA); s.us.position = { ...s.us.position, prone: true }; }, (s) => s.shots().filter(({ weapon }) => s.us.design.weapons.find(({ mount }) => mount === weapon).location !== LA).length)],
  ['an explosion, and its pilot hits', [true, 2], [false, 1], after((s) => { stayIn(s); s.hit('ammo', LT); }, (s) => [s.us.destroyed, s.us.condition.crewHits])],
  ['the odds that an explosion kills', true, false, after(stayIn, (s) => criticalOdds(s.us, LT).kills > 0)],
  ['consciousness rolls', 2, 1, after((s) => { hurtPilot(s.world, s.us, 2); reassess(s.world, s.us); }, rollsMade)],
  ['standing up', true, false, after((s) => { s.us.position = { ...s.us.position, prone: true }; s.move('get_up'); }, (s) => s.us.position.prone), { roll: 4 }],
  ['the facing after a fall', 1, 0, after((s) => fall(s.world, s.us, 5), (s) => s.us.position.facing)],
  ['the roll against injury in a fall', 1, 0, after((s) => fall(s.world, s.us, 9), (s) => s.us.condition.crewHits)],
  ['a lost leg', [5, 1, 1], [4, 1, 2], after((s) => s.lose(RL), legs)],
  ['moving on one leg', 0, 1, after((s) => { s.lose(RL); s.legs(); s.move('forward'); }, rollsMade), { gap: 7, roll: 12 }],
  ['a hip hit', [2, 2, 3], [1, 3, 5], after((s) => s.hit('hip', RL), legs)],
  ['a foot hit', [1, 1], [0, 0], after((s) => s.hit('foot', RL), (s) => [s.legs()[0], s.us.rollsOwed])],
  ['a gyro hit', 3, 2, after((s) => s.hit('gyro', 1), (s) => s.legs()[0])],
  ['skidding', 1, 0, after((s) => s.move('forward forward forward left forward'), rollsMade), { gap: 7, paint: () => 'pavement:1' }],
  ['walking into water', 1, 0, after((s) => s.move('forward'), rollsMade), ahead('water:1')],
  ['running into water', 'cost', 1, (s) => s.check('forward left left').reason ?? after(() => s.move('forward left left'), rollsMade)(s), ahead('water:1')],
  ['deep water', 6, 5, (s) => s.check('forward').stands[0].mpUsed, ahead('water:2')],
  ['backing up a level', 'terrain', undefined, (s) => s.check('backward').reason, { paint: (_, row) => Number(row === 10) }],
  ['Ultra autocannons', 2, undefined, (s) => s.gun('Ultra').load.jamsOn, { design: 'Daishi (Dire Wolf) Prime' }],
  ['two hits on an autocannon', [1, 1], [0, 1], (s) => [1, 2].map(() => { hitSlots(s.world, s.us, RT, 1); return s.us.condition.deadWeapons.length; })],
  ['MRMs', [1, 0], [0, -1], after(fitMrm, (s) => [s.gun('MRM').modifiers[1], s.gun('MRM').load.damage.bonus[0]])],
  ['flamers', 0, 2, after(flame, (s) => s.them.flamed), { design: 'Vulcan VL-2T' }],
  ['damaged life support at heat 10', 0, 1, after((s) => { s.hit('life_support', HD); s.change({ heat: { type: 'scale', level: 10, sinks: 0 } }); endRound(s.world, s.us); }, (s) => s.us.condition.crewHits)],
  ['unequal forces', '12122', '12212', (s) => turnOrder([1, 2], [1, 1, 2, 2, 2].map((team) => ({ team, owner: team })), s.world.rules).join('')],
];

/** The roster has no MRM. */
function fitMrm({ us, change }) {
  const weapon = us.design.weapons.find(({ location }) => location === RA);
  const [load] = weapon.loads;
  const damage = { type: 'cluster', rack: 10, perHit: 1, group: 5, bonus: [0, 0, 0], streak: false };
  us.design = {
    ...us.design,
    weapons: [
      { ...weapon, name: 'MRM 10', loads: [{ ...load, damage, reach: { ...load.reach, modifiers: [1, 1, 1] } }] },
    ],
  };
  change({});
}

function flame({ world, us, them, gun, shots }) {
  resolveFire(world, [{ unit: us, target: them, gun: gun('Flamer'), option: shots()[0], needs: 2 }]);
}

describe('the Core Rules in the arena (not checked against MegaMek)', () => {
  test.each(DIFFERENCES)('%s', (...[, old, core, ask, setting]) => {
    expect(['', CORE].map((rules) => ask(scene(rules, setting)))).toEqual([old, core]);
  });

  test('an immobile unit gets no turn to move', () => {
    const prepare = ([us]) => Object.assign(us, { condition: { ...us.condition, shutDown: true, immobile: true } });
    const moves = (rules) =>
      playOut(battleOn(boardOf(), [`${HBK};N,8,9`], [`${HBK};S,8,1`], rules), { rounds: 1, prepare }).ordersOf('move');
    expect([moves('').length, moves(CORE).length]).toEqual([1, 0]);
  });

  test('a unit walks on by its own edge, and pays for that hex', () => {
    const seat = playOut(battleOn(boardOf(), [HBK], [HBK], CORE), { rounds: 2 });
    const [first, second] = seat.ordersOf('move');
    expect([seat.welcome.ruleSet, seat.ordersOf('deploy'), seat.game.board.row(first.order.entry.hex)]).toEqual([
      'core',
      [],
      16,
    ]);
    expect([first.order.steps.includes('forward'), second.order.entry]).toEqual([true, undefined]);
    const { world } = new ArenaTable(battleOn(boardOf(), [HBK], [HBK], CORE), roster, { seed: 1 }).arena;
    const refusal = (hexes, entry) =>
      checkMove(world, world.units[0], { steps: Array(hexes).fill('forward'), entry }).reason;
    const edge = { hex: 16 * 16, facing: 0 };
    expect([refusal(5, edge), refusal(6, edge), refusal(0, { hex: 15 * 16, facing: 0 }), refusal(0)]).toEqual([
      undefined,
      'cost',
      'deployment',
      'malformed',
    ]);
  });

  test.each(['sparring', 'random'])('a mixed force plays %s with no order refused', (type) => {
    const force = ['Griffin GRF-1N', 'Goliath GOL-1H', 'Pegasus Scout Hover Tank', 'Foot Platoon (Rifle)'];
    const battle = battleOf(scenarioText(force, force) + CORE);
    const { incident, decisions, damage } = playInArena(
      fixtureOf(force, force, { battle, theirs: { type }, roundLimit: 10 }),
      roster,
      { folder: scratch() },
    );
    expect({ incident, fought: damage > 0, ...decisions }).toMatchObject({
      incident: undefined,
      fought: true,
      refused: 0,
      defaulted: 0,
      degraded: 0,
    });
  });
});

test('an unknown rule set in a scenario is refused', () => {
  expect(() => battleOf(`${scenarioText([HBK], [HBK])}HexlanceRules=house`)).toThrow(
    /"house" is not one of total_warfare, core/,
  );
});
