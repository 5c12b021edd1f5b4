// Games on MegaMek 0.49.12, as our seat heard them.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Hexlance } from '../src/bot/hexlance.ts';
import { packaged } from '../src/files/disk.ts';
import { readRecord, replay } from '../src/seat/replay.ts';
import { Seat } from '../src/seat/seat.ts';

const recording = (name) => readRecord(packaged(`test/recordings/${name}`));
const botOf = ({ player }) => new Hexlance(player.weights, player.effort);

test.each(readdirSync(packaged('test/recordings')))(
  '%s replays to the orders that were given, each time',
  async (name) => {
    const record = await recording(name);
    expect(record.heard[0]).toMatchObject({ engine: 'megamek', release: '0.49.12' });
    expect(record.said.length).toBeGreaterThan(10);
    expect(replay(record, botOf(record))).toEqual(record.said);
    expect(replay(record, botOf(record))).toEqual(record.said);
  },
);

test('in the recorded game of scenarios/kick.mms, our Mek kicks a vehicle to death, and we win', async () => {
  const record = await recording('kick.jsonl');
  const seat = new Seat(botOf(record));
  const [kicked, killed] = [new Map(), []];
  for (const message of record.heard) {
    // Nothing but that kick comes between its declaring and the next round's first turn.
    if (message.type === 'request' && message.phase !== 'physical') kicked.clear();
    for (const { unit, destroyed } of message.removals ?? [])
      if (destroyed && kicked.has(unit)) killed.push(kicked.get(unit));
    seat.receive(message, ({ order }) => {
      for (const { kind, target } of order?.blows ?? [])
        if (kind.endsWith('kick')) kicked.set(target, seat.game.unit(target).design.type);
    });
  }
  expect(killed).toContain('vehicle');
  expect(seat.result.winningTeam).toBe(seat.game.team);
});
