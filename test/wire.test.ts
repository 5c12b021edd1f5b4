import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { AS_REFEREE } from '../src/wire/channel.ts';
import { frame, unframe } from '../src/wire/frames.ts';
import { hexlance, json, scratch, start } from './support/cli.ts';

test('frames survive any chunking', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.uint8Array({ maxLength: 40 })),
      fc.integer({ min: 1, max: 50 }),
      async (messages, size) => {
        const bytes = Buffer.concat(messages.map(frame));
        async function* chunks() {
          for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
        }
        const read = [];
        for await (const message of unframe(chunks())) read.push(new Uint8Array(message));
        expect(read).toEqual(messages);
      },
    ),
  );
});

const welcome = (protocol) =>
  frame(
    AS_REFEREE.writes.encode({
      type: 'welcome',
      protocol,
      engine: 'arena',
      release: '1',
      ruleSet: 'total_warfare',
      player: 0,
    }),
  );

async function refereeThatSends(bytes) {
  const server = createServer((socket) =>
    socket
      .on('error', () => {})
      .resume()
      .end(bytes),
  ).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return server;
}

test.each([
  ['another version', welcome(99), /speaks version 99/],
  ['a truncated frame', Buffer.concat([welcome(1), Buffer.from([0, 0, 0, 9, 1])]), /middle of a frame/],
  ['an oversized frame', Buffer.concat([welcome(1), Buffer.from([127, 0, 0, 0])]), /over the limit/],
  ['an early close', welcome(1), /closed the connection before/],
])('%s gives one message and a failing exit, and the log is kept', async (_, bytes, message) => {
  const [server, out] = [await refereeThatSends(bytes), scratch()];
  const { code, stderr } = await hexlance(['bot', '--connect', `127.0.0.1:${server.address().port}`, '--out', out]);
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
  expect(readFileSync(join(out, 'game.jsonl'), 'utf8')).toContain('"welcome"');
});

test('a closed port gives one message', async () => {
  const server = await refereeThatSends(Buffer.alloc(0));
  const address = `127.0.0.1:${server.address().port}`;
  await once(server.close(), 'close');
  const { code, stderr } = await hexlance(['bot', '--connect', address]);
  expect([code, stderr]).toEqual([1, `hexlance: No referee answers at ${address} (ECONNREFUSED)\n`]);
});

test('"bot" plays the seat that "host" offers on loopback', async () => {
  const host = start(['host', '--engine', 'arena', '--bot-port', 0, '--rounds', 4, '--json']);
  const [, address] = await host.says(/--connect (\S+)/);
  expect(address).toMatch(/^127\.0\.0\.1:/);
  expect(await json(['bot', '--connect', address, '--effort', 'fast'])).toMatchObject({ engine: 'arena', rounds: 4 });
  expect(JSON.parse((await host.ended).stdout)).toMatchObject({ engine: 'arena', rounds: 4 });
});
