import { expect, test } from 'vitest';
import { outcome } from '../src/lab/megamek-match.ts';

const lostServer = () => [Promise.resolve({ kind: 'crash', side: 'ours', text: 'The server closed the connection' })];
const later = (report) => new Promise((resolve) => setTimeout(resolve, 400, report));

test.each([
  [['Red'], 'theirs'],
  [['Blue'], 'ours'],
  [[], 'referee'],
])(
  'a game stopped while waiting for %j is a stall of %s, though our seat heard the close first',
  async (waitingFor, side) => {
    const { incident } = await outcome(later({ stall: { phase: 'MOVEMENT', waitingFor } }), lostServer(), 'Blue');
    expect(incident).toMatchObject({ kind: 'stall', side });
  },
);

test("a host that dies is the referee's crash, not ours", async () => {
  const dying = later().then(() => Promise.reject(new Error('The host ended')));
  expect((await outcome(dying, lostServer(), 'Blue')).incident).toMatchObject({ kind: 'crash', side: 'referee' });
});

test('a seat that fails is our crash, even if the game then ends', async () => {
  const { incident } = await outcome(later({ result: { winningTeam: 1, rounds: 3 } }), lostServer(), 'Blue');
  expect(incident).toMatchObject({ kind: 'crash', side: 'ours' });
});
