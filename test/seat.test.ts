import { expect, test } from 'vitest';
import { ArenaTable } from '../src/arena/serve.ts';
import { columnsOf } from '../src/bot/features/basis.ts';
import { Hexlance } from '../src/bot/hexlance.ts';
import { turned } from '../src/game/hex.ts';
import { playInArena } from '../src/lab/arena-match.ts';
import { smokeFaults } from '../src/lab/game-report.ts';
import { MOST_REFUSALS, Seat } from '../src/seat/seat.ts';
import { battleOf, FAST, fixtureOf, roster, scenarioText } from './support/games.ts';
import { idle } from './support/table.ts';

/** The hex edges that a move crosses, by the index of the step. */
function edgesOf({ board, units }, { unit, steps }) {
  let { hex, facing } = units.get(unit).position;
  return steps.map((step) => {
    if (step === 'left' || step === 'right') facing = turned(facing, step === 'left' ? -1 : 1);
    if (step !== 'forward' && step !== 'backward') return undefined;
    const from = hex;
    hex = board.neighbour(hex, turned(facing, step === 'forward' ? 0 : 3));
    return `${from}>${hex}`;
  });
}

/** A game whose referee first puts each of our orders to `object`. */
function playRefereed(object, roundLimit) {
  const seat = new Seat(new Hexlance(FAST.weights, 'fast'));
  // So far apart that there is reason to move in every round.
  const text = scenarioText(
    ['Centurion CN9-A;N,8,230'],
    ['Atlas AS7-D;S,8,1'],
    new Array(14).fill('hexlance-1').join(),
  );
  const table = new ArenaTable(battleOf(`${text}BoardHeight=14`), roster, { seed: 1, roundLimit });
  table.seat(1, new Seat(idle));
  const receive = (message, send) =>
    seat.receive(message, (reply) => {
      if (reply.order?.type !== 'move') return send(reply);
      const objection = object(seat.game, reply.order);
      // The seat finishes with one message before it is given the next.
      if (objection) pending.push({ type: 'refusal', request: reply.request, text: 'No', ...objection });
      else send(reply);
    });
  const pending = [];
  table.seat(0, {
    hello: () => seat.hello(),
    receive(message, send) {
      for (let next = message; next; next = pending.shift()) receive(next, send);
    },
  });
  return seat;
}

test('over 40 rounds, a refused step is never taken again, and the unit still moves that turn', () => {
  const closed = new Set();
  const [refusedIn, movedIn, again] = [new Set(), new Set(), []];
  const seat = playRefereed((game, order) => {
    const edges = edgesOf(game, order);
    again.push(...edges.filter((edge) => closed.has(edge)));
    const element = edges.findLastIndex(Boolean);
    if (element < 0 || refusedIn.has(game.round)) return void (order.steps.length > 0 && movedIn.add(game.round));
    closed.add(edges[element]);
    refusedIn.add(game.round);
    return { reason: 'terrain', element };
  }, 40);
  expect(seat.result.rounds).toBe(40);
  expect(refusedIn.size).toBe(40);
  expect(again).toEqual([]);
  expect([...refusedIn].filter((round) => !movedIn.has(round))).toEqual([]);
  expect(seat.tally.refusalRepeats).toEqual({ 1: refusedIn.size });
  expect(seat.tally.decisions.defaulted).toBe(0);
});

test.each(['cost', 'occupied', 'malformed'])('no order that was refused for "%s" is repeated in its turn', (reason) => {
  const seen = [];
  playRefereed((game, order) => {
    seen.push(JSON.stringify([game.round, order]));
    return seen.length % 4 === 0 || order.steps.length === 0 ? undefined : { reason, element: order.steps.length - 1 };
  }, 4);
  expect(seen.length).toBeGreaterThan(8);
  expect(new Set(seen).size).toBe(seen.length);
});

test(`after ${MOST_REFUSALS} refusals the turn is defaulted, and the game goes on`, () => {
  const { tally, result } = playRefereed(() => ({ reason: 'malformed' }), 2);
  expect(result.rounds).toBe(2);
  expect(tally.byPhase.movement).toMatchObject({ answered: 0, refused: 2 * MOST_REFUSALS, defaulted: 2 });
});

test('a Mek does not wait for a platoon before it hunts down the last weak enemy', () => {
  const blue = ['Warhammer WHM-6R;N,8,33', 'Foot Platoon (Rifle);N,9,33'];
  const text = scenarioText(blue, ['Foot Platoon (Rifle);S,8,1'], 'hexlance-1,hexlance-2');
  const seat = new Seat(new Hexlance(FAST.weights, 'fast'));
  const table = new ArenaTable(battleOf(`${text}BoardHeight=2`), roster, { seed: 1, roundLimit: 7 });
  table.seat(1, new Seat(idle));
  table.seat(0, seat);
  const [mek, platoon] = [0, 1].map((id) => seat.game.board.row(seat.game.unit(id).position.hex));
  expect(platoon - mek).toBeGreaterThan(10);
});

test('a planner that throws gives degraded decisions, and fails the smoke test', () => {
  const bot = {
    name: 'broken',
    decide() {
      throw new Error('broken');
    },
  };
  const report = playInArena(fixtureOf(['Atlas AS7-D;N,8,17'], ['Locust LCT-1V'], { roundLimit: 3 }), roster, { bot });
  expect(report.incident).toBeUndefined();
  expect(smokeFaults(report)).toContainEqual(expect.stringMatching(/decisions were degraded/));
});

test('heat features are absent for a tank, and the piloting threshold against one', () => {
  const core = new Hexlance(FAST.weights, 'fast');
  const chosen = [];
  const decide = (game, request, bans) => {
    const decision = core.decide(game, request, bans);
    if (decision.order.shots?.length) chosen.push(decision.menu()[0].features);
    return decision;
  };
  playInArena(fixtureOf(['Manticore Heavy Tank'], ['Bulldog Medium Tank']), roster, { bot: { name: 'core', decide } });
  const values = (name) => new Set(chosen.map((features) => features[columnsOf('firing').indexOf(name)]));
  for (const name of ['heat_shutdown_risk', 'p_psr_threshold']) expect(values(name)).toEqual(new Set([undefined]));
  for (const name of ['tracks_heat', 'target_can_fall']) expect(values(name)).toEqual(new Set([0]));
  expect(Math.max(...values('p_mission_kill'))).toBeGreaterThan(0);
});
