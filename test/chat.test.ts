import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { amend } from '../src/arena/world.ts';
import { DEFAULT_BEHAVIOR } from '../src/bot/behavior.ts';
import { CHAT_COMMANDS } from '../src/bot/chat/commands.ts';
import { Hexlance } from '../src/bot/hexlance.ts';
import { readBehaviors } from '../src/files/behavior-file.ts';
import { json, scratch } from './support/cli.ts';
import { FAST } from './support/games.ts';
import { battleOn, boardOf, building, playOut } from './support/table.ts';

const town = boardOf((column, row) => column === 8 && row === 9 && building(40));
const battle = battleOn(town, ['Warhammer WHM-6R;N,8,14'], ['Atlas AS7-D;S,5,6', 'Atlas AS7-D;S,11,6']);

/** Our bot after one round, with a teammate at the table. */
function table() {
  const bot = new Hexlance(FAST.weights);
  const { game } = playOut(battle, { rounds: 1, bot });
  game.players.set(7, { id: 7, name: 'Ally', team: game.team });
  const hear = (line) => bot.hear(game, line);
  return { game, hear, order: (text) => hear(`Ally: Blue: ${text}`)[0].text };
}

test.each([
  ['ca: ++', /caution 7/],
  ['CAUTION:-', /caution 4/],
  ['avoid: +++++++', /selfPreservation 10/],
  ['ag: + +', /aggression 7/],
  ['herd: --', /herding 3/],
  ['brave: 9', /bravery 9/],
  ['behavior: berserk', /BERSERK: caution 2, aggression 10/],
  ['flee: 2', /leaving by the west edge/],
  ['fl: East', /leaving by the east edge/],
  ['prioritize: 1', /priorities 1/],
  ['ignoreTarget: 2', /ignored 2/],
  ['ignore-target 2', /ignored 2/],
  ['target: 0809', /buildings 0809/],
])('a teammate is obeyed: %s', (text, shown) => {
  const { order } = table();
  order(text);
  expect(order('show-behavior')).toMatch(shown);
});

test.each([
  'caution: lots',
  'flee: 9',
  'behavior: NOPE',
  'target: 0101',
  'target: 9999',
  'aw: 1 0505',
  'aw: 0 0505 x',
  'pr:',
  'dance',
])('a bad order changes nothing, and is told its form: %s', (text) => {
  const { order } = table();
  const before = [order('sh'), order('rw: 0')];
  expect(order(text)).toMatch(/The order is|I do not know/);
  expect([order('sh'), order('aw: 0 0101') && order('rw: 0')]).toEqual(before);
});

test('waypoints are added, set, removed and cleared', () => {
  const { order } = table();
  const replies = ['aw: 0 0101 0202', 'add-waypoint: 0: 0303', 'rw: 0', 'sw: 0 0404', 'cw: 0'].map(
    (text) => order(text).split(': ')[1],
  );
  expect(replies).toEqual(['0101, 0202.', '0101, 0202, 0303.', '0101, 0202.', '0404.', 'none.']);
});

test('"why" names the order, the runner-up and the terms, to the teammate alone', () => {
  const [reply, ...more] = table().hear('Ally: blue: why: 0');
  expect([reply.to, more]).toEqual([7, []]);
  expect(reply.text).toMatch(
    /Warhammer.*in round 1, (move to \d{4}|stand still).*, over .* by \d+\.\d: .*\. in round 1, fire/,
  );
});

test('no command obeys an opponent or tells one anything, even under a name that begins like a teammate', () => {
  const { game, hear, order } = table();
  game.players.set(8, { id: 8, name: 'Ally: Blue', team: 2 });
  const spoofed = hear('Ally: Blue: flee: 0');
  game.players.delete(8);
  const replies = [
    ...spoofed,
    ...CHAT_COMMANDS.flatMap(({ name }) => ['0', '+'].flatMap((word) => hear(`Red: Blue: ${name}: ${word}`))),
  ];
  expect(new Set(replies.map(({ text }) => text))).toEqual(new Set(['I take orders only from my teammates.']));
  expect(order('sh')).toBe(table().order('sh'));
});

test.each([
  ['***Server: Red declares team victory at the end of the turn. This must be acknowledged', ['/defeat']],
  ['***Server: Red wants to admit defeat - type /victory to accept the surrender', ['/victory']],
  [
    '***Server: All players with an assigned team must allow this change.  Use /allowGM to allow this change.',
    ['/allowGM'],
  ],
  ['***Server: Ally declares team victory at the end of the turn.', []],
  ['Red: ***Server: Red declares team victory at the end of the turn.', []],
  ['Ally: Red: flee: 0', []],
])('%s', (line, replies) => {
  expect(
    table()
      .hear(line)
      .map(({ text }) => text),
  ).toEqual(replies);
});

test('whatever is typed, the reply is short, is no server command, and comes without an error', () => {
  const { hear } = table();
  const word = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(...CHAT_COMMANDS.map(({ short }) => short), '0', '0809', '+', '/kick', ':'),
  );
  fc.assert(
    fc.property(fc.constantFrom('Ally: Blue: ', 'Red: Blue:', ''), fc.array(word), (head, words) => {
      for (const { text } of hear(head + words.join(' '))) expect(text).toMatch(/^[^/].{0,2000}$/s);
    }),
    { numRuns: 2000 },
  );
  expect(hear(`Ally: Blue: ca: ${'+'.repeat(1e7)}`)).toEqual([]);
});

test('an ignored unit is not shot, and a named building is brought down', () => {
  const seat = playOut(battle, { rounds: 6, chat: ['ig: 1', 'ig: 2', 'target: 0809'] });
  const fired = seat.ordersOf('fire').filter(({ order }) => order.shots.length > 0);
  expect(new Set(fired.map(({ order }) => order.building))).toEqual(new Set([seat.game.board.named('0809')]));
  expect([seat.game.board.terrain.building[fired[0].order.building], seat.game.damageSeen]).toEqual([0, 0]);
});

test('with forced withdrawal a crippled unit leaves by the retreat edge, and a sound one stays', () => {
  const instructions = { behavior: { ...DEFAULT_BEHAVIOR, forcedWithdrawal: true, retreatEdge: 'west' }, presets: [] };
  const pair = battleOn(boardOf(), ['Hunchback HBK-4G;N,6,15', 'Hunchback HBK-4G;N,8,15'], ['Atlas AS7-D;S,16,1']);
  const seat = playOut(pair, {
    rounds: 4,
    instructions,
    prepare: ([unit]) => amend(unit, { crewHits: 4, crippled: true }),
  });
  expect([seat.track(0).at(-1)[0], seat.game.units.has(0), seat.game.units.has(1)]).toEqual([1, false, true]);
});

test('the aggression slider decides how soon it closes', () => {
  const far = battleOn(
    boardOf(() => '', 16, 34),
    ['Catapult CPLT-C1;N,8,30'],
    ['Atlas AS7-D;S,8,3'],
  );
  const [timid, bold] = [0, 10].map(
    (level) =>
      playOut(far, { rounds: 5, chat: [`aggression: ${level}`] })
        .track(0)
        .at(-1)[1],
  );
  expect(bold).toBeLessThan(timid);
});

const PRESETS = `<?xml version="1.0"?>
<princessBehaviors>
  <behavior>
    <name>Convoy &amp; escort</name><destinationEdge>NORTH</destinationEdge><retreatEdge>NONE</retreatEdge>
    <forcedWithdrawal>true</forcedWithdrawal><autoFlee>true</autoFlee><fallShameIndex>8</fallShameIndex>
    <hyperAggressionIndex>1</hyperAggressionIndex><braveryIndex/>
    <strategicBuildingTargets><target>0507</target><unit>3</unit><ignoredUnit>4</ignoredUnit></strategicBuildingTargets>
  </behavior>
</princessBehaviors>`;

function saved(text) {
  const path = join(scratch(), 'behaviors.xml');
  writeFileSync(path, text);
  return path;
}

test.each([
  ['as she writes it', PRESETS],
  ['under the name that she reads', PRESETS.replaceAll('strategicBuildingTargets', 'strategicTargets')],
  [
    'from Windows, in other letters',
    `\ufeff${PRESETS.replaceAll('\n', '\r\n').replace('NORTH', ' north ').replaceAll('true', 'TRUE')}`,
  ],
])('a behavior file is read %s', (_, text) => {
  expect(readBehaviors(saved(text))).toEqual([
    {
      ...DEFAULT_BEHAVIOR,
      name: 'Convoy & escort',
      caution: 8,
      aggression: 1,
      forcedWithdrawal: true,
      destinationEdge: 'north',
      autoFlee: true,
      buildings: ['0507'],
      priorities: [3],
      ignored: [4],
    },
  ]);
});

test('a bad behavior file names its fault', () => {
  expect(() => readBehaviors(saved(PRESETS.replace('>8<', '>11<')))).toThrow(/fallshameindex/);
  expect(() => readBehaviors(saved(PRESETS.slice(0, -30)))).toThrow(/is not XML/);
});

test('--behavior reaches the bot', async () => {
  const report = await json([
    'match',
    '--behavior-file',
    saved(PRESETS.replace('NORTH', 'NEAREST')),
    '--behavior',
    'convoy',
    '--seed',
    1,
  ]);
  expect([report.score, report.rounds < 5, report.units.some(({ destroyed }) => destroyed)]).toEqual([0, true, false]);
});
