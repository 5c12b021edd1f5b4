import { PassThrough, Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ArenaTable } from '../src/arena/serve.ts';
import { Bans } from '../src/bot/bans.ts';
import { Hexlance } from '../src/bot/hexlance.ts';
import { Sparring } from '../src/bot/opponents/sparring.ts';
import { formatBoard, parseBoard } from '../src/files/board-file.ts';
import { packaged } from '../src/files/disk.ts';
import { parseScenario } from '../src/files/scenario-file.ts';
import { ConnectionLost, HexlanceError } from '../src/game/errors.ts';
import { emptyUpdate } from '../src/game/messages.ts';
import { play, playThrough } from '../src/seat/play.ts';
import { readRecord } from '../src/seat/replay.ts';
import { Seat } from '../src/seat/seat.ts';
import { AS_REFEREE, AS_SEAT, channelOver } from '../src/wire/channel.ts';
import { frame } from '../src/wire/frames.ts';
import { FAST, roster, scenarioText } from './support/games.ts';
import { battleOn, boardOf, playOut } from './support/table.ts';

const BRAWL = battleOn(boardOf(), ['Charger CGR-1A1', 'Hunchback HBK-4G'], ['Charger CGR-1A1', 'Hunchback HBK-4G']);

test.each(['deployment', 'movement', 'firing', 'physical'])(
  '1: a %s planner that throws is counted, and the game goes on',
  (phase) => {
    const core = new Hexlance(FAST.weights, 'fast');
    let thrown = false;
    const decide = (game, request, bans, watch) => {
      if (thrown || request.phase !== phase) return core.decide(game, request, bans, watch);
      thrown = true;
      throw new Error('planted');
    };
    const seat = playOut(BRAWL, { rounds: 15, enemy: new Sparring(1), bot: { name: 'faulty', decide } });
    expect([seat.tally.byPhase[phase].degraded, seat.tally.decisions.degraded, seat.result.rounds > 1]).toEqual([
      1,
      1,
      true,
    ]);
  },
);

test('a planner that throws late gives the best order that it had found', () => {
  const core = new Hexlance(FAST.weights, 'fast');
  const decide = (game, request, bans, watch) => {
    const decision = core.decide(game, request, bans, watch);
    if (request.phase === 'movement') throw new Error('planted');
    return decision;
  };
  const seat = playOut(BRAWL, { rounds: 1, bot: { name: 'faulty', decide } });
  expect(seat.ordersOf('move')).toHaveLength(2);
  expect(seat.tally.byPhase.movement).toMatchObject({ degraded: 2, answered: 0, refused: 0 });
});

test('with no time at all, every turn still gets a legal order, counted as degraded', () => {
  const seat = new Seat(new Hexlance(FAST.weights), undefined, 0);
  const table = new ArenaTable(BRAWL, roster, { seed: 1, roundLimit: 5 });
  table.seat(1, new Seat(new Sparring(1)));
  table.seat(0, seat);
  expect(seat.result).toBeDefined();
  expect(seat.tally.byPhase.movement).toMatchObject({
    answered: 0,
    refused: 0,
    defaulted: 0,
    degraded: expect.toSatisfy((count) => count > 5),
  });
});

const recorded = async () => (await readRecord(packaged('test/recordings/kick.jsonl'))).heard;
const channelOf = (messages) => ({
  incoming: (async function* () {
    yield* messages;
  })(),
  send: () => {},
  close: () => {},
});

test('3: a referee that stops advancing is noted in the log', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { heard } = await readRecord(packaged('test/recordings/kick.jsonl'));
  const notes = [];
  const journal = { heard() {}, said() {}, decided() {}, flush() {}, note: (text) => notes.push(text) };
  async function* incoming() {
    yield* heard.slice(0, heard.findIndex(({ type }) => type === 'accepted') + 1);
    vi.advanceTimersByTime(59_000);
    expect(notes).toEqual([]);
    vi.advanceTimersByTime(1000);
  }
  const channel = { incoming: incoming(), send() {}, close() {} };
  await expect(play(new Seat(new Sparring(1), journal), channel)).rejects.toThrow(ConnectionLost);
  expect(notes).toEqual([expect.stringMatching(/silent for 60 s, in round \d.*We owe it no order/)]);
});

test('a lost connection is retried with longer and longer pauses, and the seat is taken again', async () => {
  const heard = await recorded();
  const attempts = [
    heard.slice(0, 20),
    'refused',
    [{ type: 'failure', text: 'The seat is not free yet', passing: true }],
    heard,
  ];
  const connect = async () => {
    const next = attempts.shift();
    if (next === 'refused') throw new ConnectionLost('No one answers');
    return channelOf(next);
  };
  const [seat, pauses] = [new Seat(new Hexlance(FAST.weights, 'fast')), []];
  expect(await playThrough(seat, connect, (_, ms) => pauses.push(ms))).toMatchObject({ winningTeam: seat.game.team });
  expect(pauses).toEqual([250, 500, 1000]);
});

test('it gives up after so many retries, and does not retry a game that it never reached', async () => {
  const heard = await recorded();
  const attempts = (first, retries) => {
    let count = 0;
    const connect = async () => channelOf(count++ === 0 ? first : heard.slice(0, 1));
    return playThrough(new Seat(new Hexlance(FAST.weights, 'fast')), connect, () => {}, retries).catch(() => count);
  };
  expect([await attempts(heard.slice(0, 20), 1), await attempts([], 5)]).toEqual([2, 1]);
});

test('a unit that fell while we were away is gone when we come back', async () => {
  const heard = await recorded();
  const opening = heard.slice(0, heard.findIndex(({ sheets }) => sheets?.length > 0) + 1);
  const last = opening.at(-1);
  const without = (list) => list.filter(({ unit }) => unit !== last.sheets[0].unit);
  const seat = new Seat(new Hexlance(FAST.weights));
  const again = {
    ...last,
    sheets: without(last.sheets),
    conditions: without(last.conditions),
    placements: without(last.placements),
  };
  for (const message of [...opening, opening[0], again]) seat.receive(message, () => {});
  expect([seat.game.units.size, [...seat.game.destroyed]]).toEqual([last.sheets.length - 1, [last.sheets[0].unit]]);
});

test('a unit that is refused as a spotter does not try again, at any target, and still fires', () => {
  const { game } = playOut(BRAWL, { rounds: 1 });
  const holding = { type: 'fire', unit: 0, torsoFacing: 0, flipArms: false, shots: [] };
  const bans = new Bans();
  bans.record(game, { ...holding, spots: 2 }, { reason: 'attack', text: 'The unit cannot spot that target' });
  game.round++;
  const orders = [{ ...holding, spots: 3 }, { ...holding, unit: 1, spots: 3 }, holding];
  expect(orders.map((order) => bans.forbids(game, order))).toEqual([true, false, false]);
});

test('an option that is not modelled is named once', () => {
  const seat = playOut(BRAWL, { rounds: 1 });
  const setting = { options: ['double_blind', 'tacops_sprint'], aim: 0 };
  for (const round of [2, 3]) seat.receive({ type: 'update', ...emptyUpdate(round, 'other'), setting }, () => {});
  expect(seat.said).toEqual(['I will play on legally, but I do not allow for: tacops_sprint.']);
});

/** Cuts, repeats and overwrites pieces of a sound input. */
function mutations(length, piece) {
  const edit = fc.record({ at: fc.nat(length), cut: fc.nat(12), piece, times: fc.constantFrom(1, 1, 1, 2000) });
  return fc.array(edit, { minLength: 1, maxLength: 5 });
}
const mutated = (text, edits) =>
  edits.reduce(
    (whole, { at, cut, piece, times }) => whole.slice(0, at) + piece.repeat(times) + whole.slice(at + cut),
    text,
  );
const HOSTILE = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 4 }),
  fc.constantFrom(
    '9',
    '-',
    ' ',
    '\n',
    ',',
    '"',
    '=',
    ':',
    ';',
    '\nsize 272 272\n',
    '\nBoardWidth=272\nBoardHeight=272\n',
  ),
);

function refusesCleanly(error) {
  if (!(error instanceof HexlanceError)) throw error;
}

test.each([
  ['scenario', scenarioText(['Atlas AS7-D;N,3,4', 'Locust LCT-1V'], ['Atlas AS7-D']), parseScenario],
  ['board', formatBoard(boardOf((column) => column === 2 && 'woods:1;road:1:9', 3, 3)), parseBoard],
])('a mangled %s is read, or refused with a message', (_, text, parse) => {
  fc.assert(
    fc.property(mutations(text.length, HOSTILE), (edits) => {
      try {
        expect(parse(mutated(text, edits), 'fuzzed')).toBeTypeOf('object');
      } catch (error) {
        refusesCleanly(error);
      }
    }),
    { numRuns: 1500 },
  );
});

test('a mangled stream of frames is played, or refused with a message', async () => {
  const heard = (await recorded()).slice(0, 14);
  const bytes = Buffer.concat(heard.map((message) => frame(AS_REFEREE.writes.encode(message))));
  // Mostly small changes, which leave the frames whole and so reach the seat.
  const flips = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
  let refused = 0;
  await fc.assert(
    fc.asyncProperty(flips, async (changes) => {
      const mangled = Buffer.from(bytes);
      for (const [at, value] of changes) mangled[at] = value;
      const seat = new Seat(new Hexlance(FAST.weights, 'fast'));
      try {
        for await (const message of channelOver(Readable.from([mangled]), new PassThrough(), AS_SEAT).incoming)
          seat.receive(message, () => {});
      } catch (error) {
        refused++;
        refusesCleanly(error);
      }
    }),
    { numRuns: 300 },
  );
  expect([refused > 0, refused < 300]).toEqual([true, true]);
});
