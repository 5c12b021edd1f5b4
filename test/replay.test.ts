// Games on MegaMek 0.49.12, as our seat heard them.
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Hexlance } from '../src/bot/hexlance.ts';
import { packaged } from '../src/files/disk.ts';
import { readRecord, replay } from '../src/seat/replay.ts';
import { Seat } from '../src/seat/seat.ts';

const recording = (name) => readRecord(packaged(`test/recordings/${name}`));
const botOf = ({ player }) => new Hexlance(player.weights, player.effort);

// A change that is meant to alter the bot's orders updates the snapshot: npm test -- -u
test.each(readdirSync(packaged('test/recordings')))('%s replays to the same orders each time', async (name) => {
  const record = await recording(name);
  const orders = replay(record, botOf(record));
  expect(record.heard[0]).toMatchObject({ engine: 'megamek', release: '0.49.12' });
  expect(orders).toHaveLength(record.said.length);
  expect(replay(await recording(name), botOf(record))).toEqual(orders);
  expect(createHash('sha256').update(JSON.stringify(orders)).digest('hex')).toMatchSnapshot();
});

test('in the recorded game of scenarios/kick.mms, our Mek kicks a vehicle to death, and we win', async () => {
  const record = await recording('kick.jsonl');
  const seat = new Seat(botOf(record));
  const [kicked, killed] = [new Map(), []];
  for (const message of record.heard) {
    const order =
      message.type === 'accepted' && record.said.findLast(({ request }) => request === message.request).order;
    for (const { kind, target } of order.blows ?? [])
      if (kind.endsWith('kick')) kicked.set(target, seat.game.unit(target).design.type);
    // The blows land before the next round's first turn.
    if (message.type === 'request' && message.phase !== 'physical') kicked.clear();
    for (const { unit, destroyed } of message.removals ?? [])
      if (destroyed && kicked.has(unit)) killed.push(kicked.get(unit));
    seat.receive(message, () => {});
  }
  expect(killed).toContain('vehicle');
  expect(seat.result.winningTeam).toBe(seat.game.team);
});
