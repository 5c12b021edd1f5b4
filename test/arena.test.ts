import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ArenaTable } from '../src/arena/serve.ts';
import { missingForDesign } from '../src/arena/supported.ts';
import { RandomBot } from '../src/bot/opponents/random.ts';
import { Sparring } from '../src/bot/opponents/sparring.ts';
import { STEPS } from '../src/game/orders.ts';
import { Random } from '../src/game/random.ts';
import { playInArena, playInArenaOverTcp } from '../src/lab/arena-match.ts';
import { Seat } from '../src/seat/seat.ts';
import { scratch } from './support/cli.ts';
import { battleOf, designsOf, FAST, fixtureOf, roster, scenarioText } from './support/games.ts';
import { battleOn, boardOf, Witness } from './support/table.ts';

const MIXED = ['Griffin GRF-1N', 'Pegasus Scout Hover Tank', 'Jump Platoon (Laser)'];
const force = fc.array(fc.constantFrom(...designsOf('mek', 'vehicle', 'infantry', 'battle_armor')), {
  minLength: 1,
  maxLength: 3,
});

test('the same seed gives the same logs, byte for byte, in process and over TCP', async () => {
  const logs = async (play, seed) => {
    const folder = scratch();
    await play(fixtureOf(MIXED, MIXED, { seed }), roster, { folder });
    return ['game.jsonl', 'decisions.jsonl'].map((file) => readFileSync(join(folder, file), 'utf8'));
  };
  const first = await logs(playInArena, 5);
  expect(await logs(playInArena, 5)).toEqual(first);
  expect(await logs(playInArena, 6)).not.toEqual(first);
  const overTcp = await logs(playInArenaOverTcp, 5);
  expect(await logs(playInArenaOverTcp, 5)).toEqual(overTcp);
  const orders = ([, decisions]) =>
    decisions
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => JSON.parse(line).order);
  expect(orders(overTcp)).toEqual(orders(first));
});

test('the arena favours no seat: on the same dice, the bot against itself wins one side and loses the other', () => {
  for (const seed of [1, 2, 3]) {
    const [blue, red] = [0, 1].map((side) =>
      playInArena(fixtureOf(MIXED, MIXED, { seed, side, theirs: FAST }), roster),
    );
    expect([blue.score + red.score, blue.rounds, blue.damage]).toEqual([1, red.rounds, red.damage]);
  }
});

test('any forces play to an end, with every decision of ours answered and none refused', () => {
  const opponent = fc.constantFrom('sparring', 'random');
  const board = fc.constantFrom('hexlance-1', 'hexlance-2');
  fc.assert(
    fc.property(force, force, fc.nat(), opponent, board, (blue, red, seed, type, name) => {
      const { incident, decisions } = playInArena(
        fixtureOf(blue, red, { seed, board: name, theirs: { type }, roundLimit: 12 }),
        roster,
      );
      expect({ incident, ...decisions }).toMatchObject({ incident: undefined, refused: 0, defaulted: 0, degraded: 0 });
      expect(decisions.answered).toBeGreaterThan(0);
    }),
    { numRuns: 25 },
  );
});

/** Tries nonsense first, so that the referee has much to refuse. */
function reckless(seed, note) {
  const [random, sane] = [new Random(seed), new RandomBot(seed)];
  const decide = (game, request, bans) => {
    const [unit, target] = [random.pick(request.units), random.pick([...game.units.keys()])];
    const steps = Array.from({ length: random.below(9) }, () => (random.below(3) ? 'forward' : random.pick(STEPS)));
    const wild = {
      deployment: { type: 'deploy', unit, hex: random.below(300), facing: 0, elevation: random.below(2) },
      movement: { type: 'move', unit, steps },
      firing: {
        type: 'fire',
        unit,
        torsoFacing: random.below(6),
        flipArms: false,
        shots: [{ weapon: random.below(30), load: 0, target }],
      },
      physical: { type: 'strike', unit, blows: [{ kind: 'left_kick', target: random.below(4) }] },
    }[request.phase];
    const decision = random.below(4) > 0 ? { order: wild, candidates: 1 } : sane.decide(game, request, bans);
    note(game, request, decision?.order);
    return decision;
  };
  return { name: 'reckless', decide };
}

test('no accepted order is illegal', () => {
  let [accepted, refused] = [0, 0];
  fc.assert(
    fc.property(force, force, fc.nat(), (blue, red, seed) => {
      let check;
      const seat = new Seat(
        reckless(seed, (game, request, order) => {
          const { position, condition } = game.units.get(order?.unit) ?? {};
          check = () => {
            if (order?.type === 'deploy')
              expect(request.zones.find(({ unit }) => unit === order.unit).hexes).toContain(order.hex);
            for (const shot of order?.shots ?? []) {
              const option = request.shots.find(
                ({ unit, weapon, load, target }) =>
                  unit === order.unit && weapon === shot.weapon && load === shot.load && target === shot.target,
              );
              expect(option?.facings & (1 << order.torsoFacing)).toBeTruthy();
            }
            for (const blow of order?.blows ?? [])
              expect(request.blows).toContainEqual(
                expect.objectContaining({ unit: order.unit, blow: expect.objectContaining(blow) }),
              );
            if (order?.type !== 'move') return;
            const hexes = order.steps.filter((step) => /ward|shift/.test(step)).length;
            // Pavement adds a point, and any unit that can move at all may move one hex.
            expect(hexes).toBeLessThanOrEqual(Math.max(condition.boost?.run ?? condition.run, condition.jump) + 1);
            if (order.steps.includes('jump')) expect([condition.jump >= hexes, position.prone]).toEqual([true, false]);
          };
        }),
      );
      const watching = {
        hello: () => seat.hello(),
        receive(message, send) {
          refused += Number(message.type === 'refusal');
          accepted += Number(message.type === 'accepted');
          if (message.type === 'accepted') check?.();
          check = undefined;
          seat.receive(message, send);
        },
      };
      const table = new ArenaTable(fixtureOf(blue, red).battle, roster, { seed, roundLimit: 8 });
      table.seat(1, new Seat(new Sparring(seed)));
      table.seat(0, watching);
      expect(table.arena.result).toBeDefined();
    }),
    { numRuns: 25 },
  );
  expect(Math.min(accepted, refused)).toBeGreaterThan(200);
});

test.each([
  ['PlanetaryConditionsLight=3', 'PlanetaryConditionsLight'],
  ['Minefields_Red=4,0,0', 'Minefields_Red'],
  ['Unit_Red_1_Damage=10', 'Damage'],
])('a scenario with %s is refused, naming the rule', (line, rule) => {
  const battle = battleOf(`${scenarioText(MIXED, MIXED)}${line}\n`);
  expect(() => new ArenaTable(battle, roster, { seed: 1 })).toThrow(new RegExp(`no rule for the setting ${rule}`));
});

test('the shipped roster has 60 or more Meks, and the arena can play all of it', () => {
  expect(roster.listings().flatMap(({ design }) => missingForDesign(design))).toEqual([]);
  expect(designsOf('mek').length).toBeGreaterThanOrEqual(60);
});

test('every volley is told to the seats, the last of a phase too', () => {
  const told = [];
  class Listener extends Witness {
    receive(message, send) {
      if (message.type === 'update') told.push(...message.declarations.map(({ unit }) => [message.round, unit]));
      super.receive(message, send);
    }
  }
  const battle = battleOn(boardOf(), ['Marauder MAD-3R;N,8,12'], ['Marauder MAD-3R;S,8,6']);
  const table = new ArenaTable(battle, roster, { seed: 1, roundLimit: 2 });
  table.seat(1, new Witness());
  table.seat(0, new Listener());
  expect(told.map(String).sort()).toEqual(['1,0', '1,1', '2,0', '2,1']);
});
