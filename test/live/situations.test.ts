// Players' reports, and other games, that need rules which the arena lacks. Skipped without a MegaMek.
import { describe, expect, test } from 'vitest';
import { DEFAULT_BEHAVIOR } from '../../src/bot/behavior.ts';
import { Hexlance } from '../../src/bot/hexlance.ts';
import { Sparring } from '../../src/bot/opponents/sparring.ts';
import { sum } from '../../src/game/collections.ts';
import { Seat } from '../../src/seat/seat.ts';
import { FAST } from '../support/games.ts';
import { install, playLive, sharedVenue, withOptions } from '../support/live.ts';
import { battleOn, boardOf, building, idle, Witness } from '../support/table.ts';

const [HUNCHBACK, ATLAS, ELEMENTALS] = ['Hunchback HBK-4G', 'Atlas AS7-D', 'Elemental Battle Armor [Laser](Sqd5)'];
const APC = 'Heavy Tracked APC';
const CLEAN = { refused: 0, defaulted: 0, degraded: 0 };
const clear = boardOf();

const idOf = ({ game }, name, owner = game.player) =>
  [...game.mustered.values()].find((unit) => unit.design.name.startsWith(name) && unit.owner === owner).id;
const loadsFired = (seat) =>
  seat.ordersOf('fire').flatMap(({ round, order, units }) =>
    order.shots.map(({ weapon, load }) => ({
      round,
      ...units.get(order.unit).design.weapons.find(({ mount }) => mount === weapon).loads[load],
    })),
  );

describe.skipIf(!install)('on a real MegaMek', () => {
  const shared = sharedVenue();

  test('with seeded dice, a game goes the same way each time', async () => {
    const brawl = async () => {
      const battle = battleOn(clear, [`${HUNCHBACK};N,8,10`, `${ATLAS};N,9,10`], [`${ATLAS};S,8,7`]);
      const { turns } = await playLive(shared, battle, { rounds: 3, others: [new Witness()] });
      return turns.map(({ order, units }) => [order, [...units.values()].map(({ condition }) => condition)]);
    };
    const first = await brawl();
    expect(first.at(-1)[1]).not.toEqual(first[0][1]);
    expect(await brawl()).toEqual(first);
  });

  test('3: two allied seats and two rivals, on three teams, answer every turn', async () => {
    const battle = battleOn(clear, ['Awesome AWS-8Q;N,6,12'], [`${ATLAS};S,8,4`]);
    const [blue, red] = battle.scenario.factions;
    const at = (faction, name, team, column) => ({
      ...faction,
      name,
      team,
      units: [{ ...faction.units[0], start: { ...faction.units[0].start, column } }],
    });
    battle.scenario.factions = [blue, at(blue, 'Ally', blue.team, 10), red, at(red, 'Third', 3, 13)];
    const others = [new Witness(), new Witness(), new Witness()];
    const seats = [await playLive(shared, battle, { rounds: 2, others }), ...others];
    for (const { tally, result } of seats) expect([tally.decisions, result.rounds]).toMatchObject([CLEAN, 2]);
    const targets = seats[0]
      .ordersOf('fire')
      .flatMap(({ order, units }) => order.shots.map(({ target }) => seats[0].game.teamOf(units.get(target))));
    expect([targets.length > 0, targets.includes(blue.team)]).toEqual([true, false]);
  });

  test('4: with simultaneous phases, a refused move is followed by another, and every unit moves', async () => {
    const force = (facing, row) => [6, 8, 10].map((column) => `${HUNCHBACK};${facing},${column},${row}`);
    const battle = withOptions(
      battleOn(clear, force('N', 15), force('S', 3)),
      'simultaneous_movement',
      'simultaneous_firing',
      'simultaneous_physical',
    );
    const seat = new Witness();
    const receive = seat.receive.bind(seat);
    let spoiled = false;
    seat.receive = (message, send) =>
      receive(message, (reply) => {
        const spoil = !spoiled && reply.order?.type === 'move';
        spoiled ||= spoil;
        send(spoil ? { ...reply, order: { ...reply.order, steps: new Array(12).fill('forward') } } : reply);
      });
    const slow = new Seat(new Sparring(1));
    const ponder = slow.receive.bind(slow);
    slow.receive = (message, send) => ponder(message, (reply) => setTimeout(() => send(reply), 200));
    await playLive(shared, battle, { rounds: 2, seat, others: [slow] });
    expect(seat.tally.byPhase.movement).toMatchObject({ answered: 6, refused: 1, defaulted: 0 });
    // MegaMek can hang on a move made out of order, so we never get ahead of the other side.
    const lead = ({ units }) =>
      sum(units.values(), ({ done, owner }) => (done ? (owner === seat.game.player ? 1 : -1) : 0));
    expect(Math.max(...seat.ordersOf('move').map(lead))).toBeLessThanOrEqual(0);
  });

  test('6: the passengers of a stopped carrier get out', async () => {
    const extra = 'Unit_Blue_2_HexlanceRidesWith=Blue 1\nUnit_Blue_1_CritHit=6:1,7:1\n';
    const seat = await playLive(
      shared,
      battleOn(clear, ['Ryoken (Stormcrow) Prime;N,8,12', ELEMENTALS], [`${ATLAS};S,8,7`], extra),
      {
        rounds: 2,
      },
    );
    expect(seat.ordersOf('unload').map(({ order }) => order.units)).toEqual([[idOf(seat, 'Elemental')]]);
    expect([seat.game.unit(idOf(seat, 'Elemental')).position !== undefined, seat.tally.decisions]).toMatchObject([
      true,
      CLEAN,
    ]);
  });

  test('14: at night on pavement, trucks turn once and then gain ground every round', async () => {
    const trucks = [8, 10].map((row) => `Hetzer Wheeled Assault Gun;NW,3,${row}`);
    const battle = battleOn(
      boardOf((column) => (column > 1 ? 'pavement:1' : 5)),
      trucks,
      ['Foot Platoon (Rifle);S,1,1'],
      'PlanetaryConditionsLight=2\n',
    );
    const instructions = { behavior: { ...DEFAULT_BEHAVIOR, destinationEdge: 'east' }, presets: [] };
    const seat = await playLive(shared, battle, { rounds: 5, seat: new Witness({ instructions }) });
    for (const { id } of seat.game.onBoard().filter(({ owner }) => owner === seat.game.player)) {
      const columns = seat
        .track(id)
        .map(([column]) => column)
        .slice(1);
      expect(columns.slice(1).map((column, round) => column > columns[round])).toEqual([true, true, true]);
    }
    expect(seat.tally.decisions).toMatchObject(CLEAN);
  });

  test('17: battle armor that has swarmed a Mek attacks it in every round', async () => {
    const battle = battleOn(clear, [`${ELEMENTALS};N,8,9`], [`${ATLAS};S,8,9`]);
    battle.scenario.factions[0].units[0].piloting = 0;
    const seat = await playLive(shared, battle, { rounds: 3, seat: new Witness({ bot: swarmer() }) });
    const attached = seat.ordersOf('fire').filter(({ order, units }) => units.get(order.unit).swarming !== undefined);
    expect(attached.map(({ order }) => order.shots.length > 0)).toEqual([true, true]);
    expect(
      loadsFired(seat)
        .filter(({ round }) => round > 1)
        .map(({ damage }) => damage.type),
    ).toContain('swarm');
  });

  test.each([
    ['a Mek that cannot jump', 'Awesome AWS-8Q', /brush/],
    ['a Mek that can', 'Highlander HGN-733', /jump|brush/],
    ['a tank', 'Demolisher Heavy Tank (Standard Mk. I)', /shake_off/],
  ])('%s gets rid of a swarm', async (_, design, remedy) => {
    const battle = battleOn(clear, [`${design};N,8,9`], [`${ELEMENTALS};S,8,9`]);
    for (const { units } of battle.scenario.factions) units[0].piloting = 0;
    const clinger = new Witness({ bot: swarmer(idle) });
    const seat = await playLive(shared, battle, { rounds: 4, seat: new Witness({ bot: waking() }), others: [clinger] });
    const isSwarmed = ({ units }) => [...units.values()].some(({ swarming }) => swarming !== undefined);
    const last = seat.turns.findLast(isSwarmed);
    expect([JSON.stringify(last.order), isSwarmed(seat.game), seat.tally.decisions]).toMatchObject([
      expect.stringMatching(remedy),
      false,
      CLEAN,
    ]);
  });

  test('17: a squad that would do no damage by swarming attacks some other way', async () => {
    const battle = battleOn(clear, ['Achileus Light Battle Armor [TAG](Sqd4);N,8,9'], [`${ATLAS};S,8,9`]);
    const seat = await playLive(shared, battle, { rounds: 1, seat: new Witness({ bot: standingStill() }) });
    expect(loadsFired(seat).map(({ damage }) => damage.type)).toEqual([expect.stringMatching(/legAttack|troopers/)]);
  });

  test('20: passengers are set down in cover, within reach of the enemy', async () => {
    const woods = boardOf((column, row) => row === 7 && column > 5 && column < 11 && 'woods:1');
    const blue = [`${APC};N,7,12`, 'Foot Platoon (Laser)', 'Ryoken (Stormcrow) Prime;N,9,12', ELEMENTALS];
    const extra = 'Unit_Blue_2_HexlanceRidesWith=Blue 1\nUnit_Blue_4_HexlanceRidesWith=Blue 3\n';
    const seat = await playLive(
      shared,
      battleOn(woods, blue, ['UrbanMech UM-R60;N,8,4', 'Charger CGR-1A1;N,9,3'], extra),
      { rounds: 4 },
    );
    const { board } = seat.game;
    for (const name of ['Foot', 'Elemental']) {
      const { units } = seat.turns.find((turn) => turn.units.get(idOf(seat, name))?.position);
      expect(board.terrain.woods[units.get(idOf(seat, name)).position.hex]).toBe(1);
    }
    expect(seat.tally.decisions).toMatchObject(CLEAN);
  });

  test('23: an MML fires its long-range missiles at 14 hexes', async () => {
    const seat = await playLive(shared, battleOn(clear, ['Archer ARC-9K;N,8,17'], [`${ATLAS};S,8,1`]), {
      rounds: 1,
    });
    expect([loadsFired(seat).some(({ ammo }) => /MML.*LRM/.test(ammo)), seat.tally.decisions]).toMatchObject([
      true,
      CLEAN,
    ]);
  });

  test('25: a unit that is told to flee leaves the board, and is not destroyed', async () => {
    const battle = battleOn(clear, ['Vedette Medium Tank;S,4,15'], ['Foot Platoon (Rifle);S,16,1']);
    const seat = await playLive(shared, battle, { seat: new Witness({ chat: ['flee: 1'] }) });
    expect([seat.result.rounds, seat.game.destroyed.size, seat.tally.decisions]).toMatchObject([2, 0, CLEAN]);
  });

  test('28, 29: in double-blind play it finds a motionless enemy, and gives the same orders until it does', async () => {
    const ridge = boardOf((column, row) => column === 16 && row > 2 && row < 16 && 4, 32, 17);
    const search = (place) =>
      playLive(
        shared,
        withOptions(
          battleOn(ridge, ['Phoenix Hawk PXH-1;NE,4,9'], [`Foot Platoon (Rifle);N,${place}`]),
          'double_blind',
        ),
        { rounds: 12 },
      );
    const unseen = [];
    for (const place of ['32,6', '31,12']) {
      const { turns } = await search(place);
      const contact = turns.findIndex(({ units }) => units.size > 1);
      expect(contact).toBeGreaterThan(1);
      unseen.push(turns.slice(0, contact).map(({ order }) => order));
    }
    const shorter = Math.min(...unseen.map(({ length }) => length));
    expect(unseen[0].slice(0, shorter)).toEqual(unseen[1].slice(0, shorter));
  });

  test('32: it shoots the damaged Mek in its face, not a harmless turret', async () => {
    const board = boardOf((column, row) => column === 8 && row === 3 && building(40));
    const battle = battleOn(
      board,
      ['Warhammer WHM-6R;N,8,12'],
      [`${HUNCHBACK};S,8,10`, 'Heavy MG Turret (Dual);S,8,3'],
      'Unit_Red_1_Damage=6\n',
    );
    const seat = await playLive(shared, battle, { rounds: 1 });
    const [{ order, units }] = seat.ordersOf('fire');
    expect(new Set(order.shots.map(({ target }) => units.get(target).design.type))).toEqual(new Set(['mek']));
  });

  test("a hidden enemy is not on the seat's board, and our own hidden unit springs its ambush", async () => {
    const extra = 'Unit_Blue_1_HexlanceHidden=true\nUnit_Red_2_HexlanceHidden=true\n';
    const battle = battleOn(
      boardOf(() => 'rough:1'),
      [`${HUNCHBACK};N,8,9`, 'Locust LCT-1V;N,8,17'],
      [`${ATLAS};S,8,6`, 'Locust LCT-1V;S,16,1'],
      extra,
    );
    const seat = await playLive(shared, battle, { rounds: 2 });
    expect(seat.game.mustered.size).toBe(3);
    expect(seat.ordersOf('reveal')[0].round).toBe(1);
    expect(seat.ordersOf('fire', idOf(seat, 'Hunchback')).some(({ order }) => order.shots.length > 0)).toBe(true);
  });

  test('an unarmed scout spots, and a missile carrier fires over the ridge', async () => {
    const ridge = boardOf((column, row) =>
      row === 12 && column < 14 ? 4 : row > 12 && column !== 8 && column < 14 && 'water:2',
    );
    const battle = battleOn(ridge, ['LRM Carrier;N,8,15', 'Foot Platoon (Rifle);N,14,11'], [`${ATLAS};S,8,3`]);
    const seat = await playLive(shared, battle, { rounds: 1, seat: new Witness({ bot: standingStill() }) });
    expect(seat.ordersOf('fire').map(({ order }) => order.spots !== undefined)).toEqual([true, false]);
    expect([loadsFired(seat)[0].indirect, seat.tally.decisions]).toMatchObject([true, CLEAN]);
  });

  test('a fighter leaves the board whole, a VTOL stays aloft, and a tripod and a ProtoMek fight', async () => {
    const blue = ['Sabre SB-27', 'Warrior Attack Helicopter H-7', 'Ares ARS-V1 Zeus', 'Minotaur'];
    const seat = await playLive(shared, battleOn(clear, blue, [`${ATLAS};S,8,6`, `${ATLAS};S,9,6`]), { rounds: 3 });
    expect([...seat.game.destroyed].filter((id) => seat.game.mustered.get(id)?.owner === seat.game.player)).toEqual([]);
    expect(seat.ordersOf('move', idOf(seat, 'Sabre')).map(({ order }) => order.steps.at(-1))).toContain('flee');
    expect(seat.tally.decisions).toMatchObject(CLEAN);
    for (const name of ['Ares', 'Minotaur'])
      expect(seat.ordersOf('fire', idOf(seat, name)).some(({ order }) => order.shots.length > 0)).toBe(true);
    expect(seat.said).toEqual([expect.stringMatching(/I do not fly well/)]);
  });

  test('a named building is shot at', async () => {
    const board = boardOf((column, row) => column === 8 && row === 9 && building(15));
    const seat = await playLive(shared, battleOn(board, [`${HUNCHBACK};N,8,10`], ['Foot Platoon (Rifle);S,1,1']), {
      rounds: 3,
      seat: new Witness({ chat: ['target: 0809'] }),
    });
    expect([seat.game.board.terrain.building[seat.game.board.named('0809')], seat.tally.decisions]).toMatchObject([
      0,
      CLEAN,
    ]);
  });
});

/** Stands still and climbs aboard in round 1, after which another bot takes over. */
function swarmer(heir = new Hexlance(FAST.weights)) {
  const core = new Hexlance(FAST.weights);
  const decide = (game, request, bans) => {
    if (game.round > 1) return heir.decide(game, request, bans);
    if (request.phase !== 'firing') return idle.decide(game, request);
    const swarms = ({ unit, weapon }) =>
      game.unit(unit).design.weapons.find(({ mount }) => mount === weapon).loads[0].damage.type === 'swarm';
    return core.decide(game, { ...request, shots: request.shots.filter(swarms) }, bans);
  };
  return { name: 'swarmer', decide };
}

/** Does nothing in round 1. */
function waking() {
  const core = new Hexlance(FAST.weights);
  return {
    name: 'waking',
    decide: (game, request, bans) => (game.round > 1 ? core : idle).decide(game, request, bans),
  };
}

function standingStill() {
  const core = new Hexlance(FAST.weights);
  return {
    name: 'still',
    decide: (game, request, bans) => (request.phase === 'firing' ? core : idle).decide(game, request, bans),
  };
}
