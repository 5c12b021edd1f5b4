// Faults that players have reported of MegaMek's own bots. Those that need MegaMek are in live/situations.test.ts.
import { expect, test } from 'vitest';
import { amend } from '../src/arena/world.ts';
import { Bans } from '../src/bot/bans.ts';
import { DEFAULT_BEHAVIOR } from '../src/bot/behavior.ts';
import { Briefer, stanceOf } from '../src/bot/briefing.ts';
import { EFFORTS } from '../src/bot/effort.ts';
import { Hexlance } from '../src/bot/hexlance.ts';
import { Sparring } from '../src/bot/opponents/sparring.ts';
import { fieldOf } from '../src/rules/rule-set.ts';
import { shotOptions } from '../src/rules/shots.ts';
import { FAST } from './support/games.ts';
import { battleOn, boardOf, building, idle, playOut } from './support/table.ts';

const [HUNCHBACK, ATLAS, HETZER, TANK] = [
  'Hunchback HBK-4G',
  'Atlas AS7-D',
  'Hetzer Wheeled Assault Gun',
  'Manticore Heavy Tank',
];
const clear = boardOf();
const behaving = (changes) => ({ behavior: { ...DEFAULT_BEHAVIOR, ...changes }, presets: [] });
const disarm = (unit) => amend(unit, { deadWeapons: unit.design.weapons.map(({ mount }) => mount) });
const targetsOf = (turns) => [...new Set(turns.flatMap(({ order }) => order.shots.map(({ target }) => target)))];
const placeOf = (seat, { order }) => [seat.game.board.column(order.hex) + 1, seat.game.board.row(order.hex) + 1];
/** A far enemy that cannot be reached or seen, so that only orders move our units. */
const BYSTANDER = 'Foot Platoon (Rifle);S,16,1';

test('3: a shooter with no target, and one with no weapons, each declare in every firing turn', () => {
  const walled = boardOf((column) => column === 8 && 6);
  const seat = playOut(battleOn(walled, [`${HUNCHBACK};N,2,16`, `${HUNCHBACK};N,12,9`], [`${ATLAS};S,12,5`]), {
    rounds: 3,
    prepare: (units) => disarm(units[1]),
  });
  expect(seat.ordersOf('fire').map(({ order }) => order.shots)).toEqual(new Array(6).fill([]));
  expect(seat.tally.decisions).toMatchObject({ defaulted: 0, degraded: 0 });
});

test('5: a tank with no hex to start in is given up with a word, and the Mek deploys', () => {
  const seat = playOut(
    battleOn(
      boardOf(() => 'woods:1'),
      [HETZER, HUNCHBACK],
      [`${ATLAS};S,8,1`],
    ),
    { rounds: 1 },
  );
  expect(seat.said).toEqual([expect.stringMatching(/leaving out my Hetzer/)]);
  expect(seat.ordersOf('deploy').map(({ order }) => order.unit)).toEqual([1]);
  expect([seat.result.rounds, seat.tally.decisions.defaulted]).toEqual([1, 0]);
});

/** Two companies in contact, as a round's first move is asked for. `network` names each unit's C3, if any. */
function companies(size, network) {
  const force = (facing, row) =>
    Array.from({ length: size }, (_, index) => `Archer ARC-2R;${facing},${4 + index},${row}`);
  const { game } = playOut(battleOn(boardOf(undefined, 32, 34), force('N', 24), force('S', 12)), {
    rounds: 1,
    bot: idle,
  });
  game.phase = 'movement';
  for (const unit of game.onBoard())
    Object.assign(unit, { done: false, condition: { ...unit.condition, network: network(unit) } });
  return { game, request: { id: 1, phase: 'movement', units: [0], zones: [], shots: [], blows: [] } };
}

test('7: at 24 v 24, with C3 and fires, a planner whose time is up stops at once with the best move so far', () => {
  const { game, request } = companies(24, ({ owner }) => `C3.${owner}`);
  game.board = game.board.changed(
    Array.from({ length: 10 }, (_, index) => ({
      hex: 21 * 32 + index,
      ground: { level: 0, terrain: [{ kind: 'fire', level: 1, exits: 0 }] },
    })),
  );
  let looks = 0;
  const decision = new Hexlance(FAST.weights).decide(game, request, new Bans(), {
    isUp: () => ++looks > 20,
    offer: () => {},
  });
  expect([decision.order.type, decision.candidates > 40, looks < 25]).toEqual(['move', true, true]);
});

test("8: a C3 link adds no candidates, and lends a near friend's range unless it is jammed", () => {
  const fireFrom = (network, ecm) => {
    const { game, request } = companies(12, network);
    game.unit(1).position = { ...game.unit(1).position, hex: game.board.named('0414') };
    game.unit(12).condition = { ...game.unit(12).condition, ecm };
    const { gunnery, ...briefing } = new Briefer(FAST.weights, EFFORTS.fast).brief(game, request, new Bans());
    const [from, to] = [0, 12].map((id) => stanceOf(briefing, game.unit(id)));
    return [gunnery.harm(from, to), new Hexlance(FAST.weights).decide(game, request, new Bans()).candidates];
  };
  const [alone, linked, jammed] = [
    fireFrom(() => undefined),
    fireFrom(({ id }) => (id < 2 ? 'C3.0' : undefined)),
    fireFrom(({ id }) => (id < 2 ? 'C3.0' : undefined), 6),
  ];
  expect([linked[0] > alone[0], linked[1], jammed]).toEqual([true, alone[1], alone]);
});

test('9: units start only where they can reach the fight', () => {
  // A road up column 2, an island at 0816 and a clearing at 1316. All else in the zone is water or heavy woods.
  const paint = (column, row) => {
    if (row < 13 || column === 2 || (row === 16 && (column === 8 || column === 13))) return '';
    return column <= 10 ? 'water:3' : 'woods:3';
  };
  const seat = playOut(battleOn(boardOf(paint), ['Locust LCT-1V', HETZER], [`${ATLAS};S,12,1`]), { rounds: 1 });
  expect(seat.ordersOf('deploy').map((turn) => placeOf(seat, turn)[0])).toEqual([2, 2]);
});

test('10: units never load a building past what it bears', () => {
  const board = boardOf((column, row) => column === 8 && row === 16 && building(40));
  const seat = playOut(battleOn(board, new Array(3).fill('Valkyrie VLK-QA'), [`${ATLAS};S,8,1`]), {
    rounds: 6,
    enemy: new Sparring(1),
  });
  const roof = seat.game.board.named('0816');
  for (const { units } of seat.turns)
    expect(
      [...units.values()].filter(({ position }) => position?.hex === roof && position.elevation > 0).length,
    ).toBeLessThan(2);
  expect(seat.game.board.terrain.bldg_cf[roof]).toBeGreaterThan(0);
});

test('11: Meks cross a deep river by its ford', () => {
  const board = boardOf((column, row) => (row === 8 || row === 9) && (column === 4 ? 'water:0' : 'water:2'));
  const seat = playOut(battleOn(board, [`${HUNCHBACK};N,5,13`, `${HUNCHBACK};N,6,13`], ['Catapult CPLT-C1;S,8,2']), {
    rounds: 7,
    enemy: new Sparring(1),
    prepare: (units) =>
      amend(units[2], {
        walk: 0,
        run: 0,
        jump: 0,
        locations: units[2].condition.locations.map((state) => ({ ...state, armor: 200 })),
      }),
  });
  for (const unit of [0, 1]) {
    const rows = seat.ordersOf('fire', unit).map(({ units }) => seat.game.board.row(units.get(unit).position.hex) + 1);
    expect(Math.min(...rows)).toBeLessThan(8);
    expect(seat.track(unit).findLast(([, row]) => row === 8 || row === 9)?.[0] ?? 4).toBe(4);
  }
});

const bridge = (strength) => `water:2;bridge:2:9;bridge_cf:${strength};bridge_elev:0`;

test('12: a hovertank deploys on a bridge only if it will bear the whole load', () => {
  // The zone is woods, but for two bridges that lead ashore and one rough corner.
  const board = boardOf((column, row) => {
    if (row === 17 && column === 1) return 'rough:1';
    if (row === 15 && (column === 8 || column === 9)) return bridge(column === 8 ? 40 : 60);
    return row >= 15 && 'woods:1;foliage_elev:2';
  });
  const tanks = new Array(2).fill('Condor Heavy Hover Tank (Standard)');
  const seat = playOut(battleOn(board, tanks, ['Atlas AS7-D;S,8,2']), { rounds: 1 });
  const starts = seat.ordersOf('deploy').map(({ order }) => order.hex);
  expect(starts.sort()).toEqual(['0915', '0117'].map((name) => seat.game.board.named(name)).sort());
});

test('12: a tank takes the far bridge that will bear it', () => {
  const paint = (column, row) => {
    if (row === 9) return column === 8 ? bridge(40) : column === 14 ? bridge(100) : 'water:2';
    return (column === 8 || column === 14) && 'road:1:9';
  };
  const seat = playOut(battleOn(boardOf(paint), [`${TANK};N,8,12`], [BYSTANDER]), {
    rounds: 9,
    chat: ['add-waypoint: 0 0805'],
  });
  expect(seat.track(0)).toContainEqual([8, 5]);
  expect(seat.game.board.terrain.bridge[seat.game.board.named('0809')]).toBeGreaterThan(0);
});

test('13: a tank finds its way out of a horseshoe lake to its waypoint', () => {
  const lake = (column, row) =>
    ((row === 6 && column >= 5 && column <= 11) || ((column === 5 || column === 11) && row > 6 && row <= 11)) &&
    'water:2';
  const seat = playOut(battleOn(boardOf(lake), [`${TANK};N,8,8`], [BYSTANDER]), {
    rounds: 8,
    chat: ['add-waypoint: 0 0802'],
  });
  const track = seat.track(0).map(String);
  const arrival = track.indexOf('8,2');
  expect(arrival).toBeGreaterThan(0);
  expect(new Set(track.slice(0, arrival)).size).toBe(arrival);
});

test('15: trucks keep behind their escort and away from the enemy, and leave', () => {
  const trucks = [7, 8, 9].map((column) => `Galleon Light Tank GAL-100;N,${column},17`);
  const battle = battleOn(
    clear,
    [...trucks, 'Warhammer WHM-6R;N,7,16', 'Marauder MAD-3R;N,9,16'],
    [`${HUNCHBACK};S,8,7`],
  );
  const prepare = (units) => units.slice(0, 3).forEach(disarm);
  const seat = playOut(battle, {
    rounds: 14,
    enemy: new Sparring(1),
    prepare,
    instructions: behaving({ destinationEdge: 'north', autoFlee: true }),
  });
  const { board } = seat.game;
  const gaps = seat.ordersOf('fire').flatMap(({ units }) => {
    const range = (id) =>
      units.has(id) && units.has(5) ? [board.distance(units.get(id).position.hex, units.get(5).position.hex)] : [];
    const [cargo, escort] = [
      [0, 1, 2],
      [3, 4],
    ].map((ids) => Math.min(...ids.flatMap(range)));
    return Number.isFinite(cargo + escort) ? [cargo - escort] : [];
  });
  expect(gaps.filter((gap) => gap >= 0).length).toBeGreaterThan(0.8 * gaps.length);
  expect([0, 1, 2].filter((id) => seat.game.destroyed.has(id))).toEqual([]);
});

test('16: a platoon advances a hex a round through ground that it cannot afford', () => {
  const seat = playOut(
    battleOn(
      boardOf(() => 'rough:1'),
      ['Foot Platoon (Rifle);N,2,16'],
      [BYSTANDER],
    ),
    { rounds: 5, chat: ['add-waypoint: 0 0212'] },
  );
  expect(seat.track(0)).toEqual([16, 15, 14, 13, 12].map((row) => [2, row]));
});

test.each([1, 2])('18: of two equal Meks, it shoots the one that no friend is swarming (%i is swarmed)', (swarmed) => {
  const elementals = `Elemental Battle Armor [Laser](Sqd5);N,${swarmed === 1 ? 7 : 9},6`;
  const { game } = playOut(
    battleOn(
      clear,
      [`${HUNCHBACK};N,8,10`],
      [`${ATLAS};S,7,6`, `${ATLAS};S,9,6`],
      `Factions=Blue,Red\nUnit_Blue_2=${elementals.replace(';', ',Point,4,5,')}\n`,
    ),
    { rounds: 1, bot: idle },
  );
  const [shooter, squad, ...meks] = game.onBoard();
  squad.swarming = meks[swarmed - 1].id;
  const shots = meks.flatMap((mek) => shotOptions(fieldOf(game), shooter, mek));
  const { order } = new Hexlance(FAST.weights).decide(
    game,
    { id: 1, phase: 'firing', units: [0], zones: [], shots, blows: [] },
    new Bans(),
  );
  expect(targetsOf([{ order }])).toEqual([meks[2 - swarmed].id]);
});

test('19: a Mek fires on the building that shelters the infantry, or leaves their range', () => {
  const board = boardOf((column, row) => column === 8 && row === 6 && building(40, 2));
  const seat = playOut(
    battleOn(board, [`${HUNCHBACK};N,8,9`], ['Foot Platoon (Laser);S,8,6', 'Foot Platoon (Laser);S,8,6']),
    {
      rounds: 2,
      prepare: (units) => {
        units[2].position.elevation = 1;
      },
    },
  );
  const [{ order, units }] = seat.ordersOf('fire');
  expect(
    order.shots.length > 0 || seat.game.board.distance(units.get(0).position.hex, units.get(1).position.hex) > 6,
  ).toBe(true);
  expect(targetsOf(seat.ordersOf('fire')).length).toBeGreaterThan(0);
});

test('21: an intact Mek at heat 22 holds its fire, cools down and stays in the game', () => {
  const prepare = ([mek]) => amend(mek, { heat: { ...mek.condition.heat, level: 22 }, walk: 0, run: 0 });
  const seat = playOut(battleOn(clear, [`${HUNCHBACK};N,8,12`], [`${ATLAS};S,8,4`]), {
    rounds: 3,
    prepare,
    instructions: behaving({ forcedWithdrawal: true }),
  });
  expect(seat.ordersOf('fire')[0].order.shots).toEqual([]);
  expect(seat.game.unit(0).condition.heat.level).toBeLessThan(14);
});

test('22: a Mek with triple-strength myomer runs hot enough to switch it on, where a plain one stays cool', () => {
  const heatAtContact = (parts) => {
    const prepare = ([mek]) => {
      mek.design = { ...mek.design, parts: [...mek.design.parts, ...parts] };
      amend(mek, { partHits: mek.design.parts.map(() => 0) });
    };
    const { game } = playOut(battleOn(clear, ['Thunderbolt TDR-5S;N,8,12'], ['Charger CGR-1A1;S,8,4']), {
      rounds: 2,
      prepare,
    });
    return game.unit(0).condition.heat.level;
  };
  expect([heatAtContact([{ kind: 'myomer', slots: 0 }]) >= 9, heatAtContact([]) >= 9]).toEqual([true, false]);
});

test('24: a light Mek stays off the hex below a heavy one, and from above it takes the ledge and kicks', () => {
  const ledge = boardOf((_, row) => row <= 8 && 1);
  const below = playOut(battleOn(ledge, ['Hatchetman HCT-3F;N,8,11'], ['Charger CGR-1A1;S,8,8']), { rounds: 4 });
  for (const { units } of below.ordersOf('fire')) {
    const [us, them] = [0, 1].map((id) => units.get(id).position);
    const { board } = below.game;
    const ahead = Math.abs(board.relativeBearing(them.hex, them.facing, us.hex) - 180) >= 120;
    expect(board.distance(us.hex, them.hex) === 1 && board.level[us.hex] < board.level[them.hex] && ahead).toBe(false);
  }
  const above = playOut(battleOn(ledge, ['Charger CGR-1A1;S,8,6'], ['Hatchetman HCT-3F;N,8,9']), {
    rounds: 2,
    prepare: (units) => amend(units[1], { immobile: true }),
  });
  const [{ order, request }] = above.ordersOf('strike');
  expect(request.blows.find(({ blow }) => blow.kind === order.blows[0].kind)).toMatchObject({
    blow: { kind: expect.stringMatching(/kick/) },
    table: 'punch',
  });
});

test('the last enemy is worth the last missiles, however little is left of it', () => {
  const shots = (remnant_worth) =>
    playOut(
      battleOn(clear, ['LRM Carrier;N,8,17', `${ATLAS};N,1,17`], ['Elemental Battle Armor [Laser](Sqd5);S,8,1']),
      {
        rounds: 1,
        weights: { ...FAST.weights, assumptions: { ...FAST.weights.assumptions, remnant_worth } },
        prepare: ([carrier]) =>
          amend(carrier, { immobile: true, shots: carrier.condition.shots.map((_, bin) => (bin === 0 ? 3 : 0)) }),
      },
    ).ordersOf('fire', 0)[0].order.shots.length;
  expect([shots(0), shots(FAST.weights.assumptions.remnant_worth)]).toEqual([0, 3]);
});

test('25: a tank that is told to flee drives to its edge, and leaves with its next move', () => {
  const seat = playOut(battleOn(clear, ['Vedette Medium Tank;SE,4,15'], [BYSTANDER]), { chat: ['flee: 1'] });
  expect(seat.track(0).map(([, row]) => row)).toEqual([15, 17]);
  expect([seat.turns.at(-1).order.steps, seat.game.destroyed.size]).toEqual([['flee'], 0]);
});

test('26: Meks on the south edge that are told to leave by the north all do so', () => {
  const seat = playOut(
    battleOn(
      clear,
      [2, 4, 6, 8].map((column) => `${HUNCHBACK};N,${column},17`),
      [BYSTANDER],
    ),
    { chat: ['flee: 0'] },
  );
  expect([0, 1, 2, 3].map((unit) => seat.track(unit).at(-1)[1])).toEqual([1, 1, 1, 1]);
  expect([
    seat.game.onBoard().filter(({ owner }) => owner === 0),
    [...seat.game.destroyed].filter((id) => id < 4),
  ]).toEqual([[], []]);
});

test('27: harmless trucks that are priority targets are shot before a Mek', () => {
  const blue = [6, 7, 9, 10].map((column) => `Awesome AWS-8Q;N,${column},14`);
  const battle = battleOn(clear, blue, [`${HUNCHBACK};S,8,7`, `${TANK};N,6,6`, `${TANK};N,10,6`]);
  const prepare = (units) =>
    units.slice(5).forEach((truck) => {
      disarm(truck);
      amend(truck, { crippled: true, battleValue: 50 });
    });
  const seat = playOut(battle, { rounds: 1, prepare, chat: ['prioritize: 5', 'prioritize: 6'] });
  expect(targetsOf(seat.ordersOf('fire'))).not.toContain(4);
  expect(seat.ordersOf('fire').filter(({ order }) => order.shots.length > 0)).toHaveLength(4);
});

test('30: four Hunchbacks close on an Atlas together', () => {
  const blue = [6, 7, 9, 10].map((column) => `${HUNCHBACK};N,${column},15`);
  for (const seed of [1, 2, 3]) {
    const seat = playOut(battleOn(clear, blue, [`${ATLAS};S,8,3`]), { rounds: 8, seed, enemy: new Sparring(seed) });
    const firing = seat.ordersOf('fire').filter(({ order }) => order.shots.length > 0);
    expect(
      Math.max(...firing.map(({ round }) => firing.filter((turn) => turn.round === round).length)),
    ).toBeGreaterThanOrEqual(3);
  }
});

test('31: across a river that neither can cross, it says once that the game cannot go on', () => {
  const river = boardOf((_, row) => row >= 4 && row <= 14 && 'water:2');
  const seat = playOut(battleOn(river, [`${HETZER};N,8,16`], [`${HETZER};S,8,2`]), { rounds: 15 });
  expect(seat.said).toEqual([expect.stringMatching(/None of my units can get to a shot.*\/victory/)]);
});

test('against an enemy that only hides, it goes in and finishes the game', () => {
  const hollow = boardOf((column, row) => row === 4 && column > 2 && 4);
  const seat = playOut(
    battleOn(hollow, ['Warhammer WHM-6R;N,12,16', 'Marauder MAD-3R;N,13,16'], ['Stinger STG-3R;S,14,2']),
    { rounds: 40 },
  );
  expect(seat.result.winningTeam).toBe(seat.game.team);
});
