import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { Hexlance } from '../src/bot/hexlance.ts';
import { packaged } from '../src/files/disk.ts';
import { Seat } from '../src/seat/seat.ts';
import { connectToReferee } from '../src/wire/tcp.ts';
import { DUELS } from './support/arms.ts';
import { withBrowser } from './support/browser.ts';
import { json, launch, scratch, start } from './support/cli.ts';
import { FAST } from './support/games.ts';
import { linesOf, recordedGame, rename, rewrite, served } from './support/records.ts';

const { inChromium, visit } = withBrowser();
const HOSTILE = '<img src=x onerror=alert(1)>';
const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const press = async (page, ...keys) => {
  await page.locator('.now').waitFor();
  for (const key of keys) await page.keyboard.press(key);
};

inChromium('a replay is stepped through by key, and a link comes back to the moment', async () => {
  const page = await visit(await served(recordedGame()));
  await shows(page, '.now', 'The record begins');
  await press(page, 'PageDown', 'PageDown');
  await shows(page, '.now', 'Round 2, movement');
  expect(await page.locator('.token').count()).toBe(5);
  await press(page, 'Shift+ArrowRight');
  await shows(page, '.now', 'Round 2, firing');
  expect(await page.locator('.trail').count()).toBeGreaterThan(0);
  await page.waitForURL(new RegExp(`at=${await page.getByRole('slider').inputValue()}$`));
  const linked = await visit(page.url());
  expect(await linked.locator('.now').textContent()).toBe(await page.locator('.now').textContent());
  const view = () => linked.locator('.overlay > g').getAttribute('transform');
  const fitted = await view();
  await press(linked, '+', 'End');
  await shows(linked, '.now', /(won|A draw) in \d rounds/);
  expect(await view()).not.toBe(fitted);
  expect(await linked.locator('.banner').count()).toBe(0);
});

inChromium('a decision shows its heat map and tactics, and contributions that add up to the logged score', async () => {
  const folder = recordedGame();
  const moves = linesOf(folder, 'decisions.jsonl').filter(({ phase }) => phase === 'movement');
  // A round's first move, by a unit that had a choice.
  const logged = moves.findLast(({ round, menu }, index) => round > moves[index - 1]?.round && menu.length > 1);
  const page = await visit(await served(folder));
  await press(page, ...new Array(logged.round).fill('PageDown'), 'ArrowLeft', ']');
  await shows(page, '.decision[data-source=recomputed] h2', `#${logged.unit.id} `);
  for (const rank of [0, 1]) {
    const points = (await page.locator(`.contributions tbody td:nth-child(${3 + rank})`).allTextContents()).map(Number);
    const total = points.reduce((sum, one) => sum + one);
    // Each is shown to two decimals.
    expect(Math.abs(total - logged.menu[rank].score)).toBeLessThan(0.005 * points.length);
  }
  expect(await page.locator('.heat-map path').count()).toBeGreaterThan(0);
  expect(await page.locator('.tactics .held').textContent()).toContain(logged.situation.force.tactic);
  expect(await page.locator('.chip.committed').count()).toBe(logged.situation.committed.length);
});

inChromium('a record sheet is right for a Mek, a tank and a platoon', async () => {
  const page = await visit(await served(recordedGame({ roundLimit: 1 })));
  await press(page, 'End', 'u');
  const sheetOf = async (name) => {
    await page.locator('.forces button', { hasText: name }).click();
    await shows(page, '.sheet h2', name);
    return [(await page.locator('.plate strong').allTextContents()).join(), await page.locator('.heat').count()];
  };
  expect(await sheetOf('Marauder')).toEqual(['HD,CT,RT,LT,RA,LA,RL,LL', 1]);
  expect(await sheetOf('Von Luckner')).toEqual(['FR,RS,LS,RR,TU', 0]);
  expect(await sheetOf('Foot Platoon')).toEqual(['TPRS', 0]);
});

inChromium('names and chat stay text, when served and when exported', async () => {
  const folder = recordedGame({ roundLimit: 1 });
  const line = `</script><script>alert(2)</script>${HOSTILE}`;
  rename(folder, 'Red', HOSTILE);
  rename(folder, 'Marauder MAD-3R', line);
  appendFileSync(join(folder, 'game.jsonl'), `${JSON.stringify({ heard: { type: 'chat', text: line } })}\n`);
  const file = join(scratch(), 'game.html');
  await json(['view', folder, '--export', file]);
  for (const url of [await served(folder), pathToFileURL(file).href]) {
    const page = await visit(url);
    await shows(page, 'h1', HOSTILE);
    await shows(page, '.forces', line);
    await press(page, ']');
    await page.locator('.contributions').waitFor();
    await press(page, 'c');
    await shows(page, '.chat', line);
    expect(await page.locator('img').count()).toBe(0);
  }
});

inChromium('a record cut off by a crash opens up to its last whole entry, and says that it is incomplete', async () => {
  const folder = recordedGame();
  rewrite(folder, 'game.jsonl', (text) => text.slice(0, text.indexOf('"round":4') + 5));
  const page = await visit(await served(folder));
  await shows(page, '.banner', 'This record is incomplete: it stops in round 3');
  await press(page, 'End', '[');
  await page.locator('.decision[data-source=recomputed]').waitFor();
});

inChromium('a live game is followed as it is played, and goes on when the page is closed', async () => {
  const host = start([
    'host',
    packaged('scenarios/duel.mms'),
    '--engine',
    'arena',
    '--bot-port',
    0,
    '--watch',
    '--seed',
    1,
    '--rounds',
    3,
  ]);
  const [[url], [, address]] = [await host.says(/http:\S+/), await host.says(/--connect (\S+)/)];
  const page = await visit(url);
  await shows(page, '.waiting', 'Waiting for the game');
  const [seat, channel] = [new Seat(new Hexlance(FAST.weights, 'fast')), await connectToReferee(address)];
  channel.send(seat.hello());
  const playUntil = async (done) => {
    while (!done()) seat.receive((await channel.incoming.next()).value, channel.send);
  };
  await playUntil(() => seat.game?.round === 2 && seat.game.phase === 'firing');
  await shows(page, '.now', 'Round 2');
  await shows(page, '.live', 'Live');
  await page.close();
  await playUntil(() => seat.result);
  await host.says(/in 3 rounds/);
  const later = await visit(url);
  await press(later, 'End');
  await shows(later, '.now', 'in 3 rounds');
});

inChromium('an arm shows its score, and a lost game opens although the arm kept no logs', async () => {
  const out = scratch();
  const summary = await json([
    ...DUELS,
    '--difficulty',
    'green',
    '--opponent',
    'elite',
    '--games',
    6,
    '--jobs',
    1,
    '--out',
    out,
  ]);
  // The built command, as only the code that played a game may play it again.
  const page = await visit((await start(['view', out]).says(/http:\S+/))[0]);
  await shows(page, '.score strong', `${(100 * summary.score).toFixed(1)}%`);
  expect(await page.locator('.games a').count()).toBe(summary.losses);
  await page.locator('.games a').first().click();
  await press(page, 'End');
  await shows(page, '.now', /won in \d+ rounds/);
});

inChromium('an exported arm holds its spread plots', async () => {
  const [out, file] = [scratch(), join(scratch(), 'arm.html')];
  await json([...DUELS, '--games', 2, '--rounds', 3, '--jobs', 1, '--logs', '--out', out]);
  await json(['view', out, '--export', file]);
  const page = await visit(pathToFileURL(file).href);
  const [first] = linesOf(join(out, 'games/00001a'), 'decisions.jsonl');
  await page.locator('.spread').waitFor();
  expect(await page.locator('.spread tbody td:first-child').allTextContents()).toEqual(first.columns.movement);
});

inChromium('the packed package serves the viewer from outside the checkout', async () => {
  const home = scratch();
  const { files, dependencies } = JSON.parse(readFileSync(packaged('package.json'), 'utf8'));
  // Packing a checkout would build it again, under the feet of the other tests.
  const copy = scratch();
  execFileSync('cp', ['-r', ...[...files, 'package.json'].map(packaged), copy]);
  rewrite(copy, 'package.json', (text) => JSON.stringify({ ...JSON.parse(text), scripts: {} }));
  const tarball = execFileSync('npm', ['pack', '--silent', '--pack-destination', home], {
    cwd: copy,
    encoding: 'utf8',
  }).trim();
  execFileSync('tar', ['-xzf', tarball], { cwd: home });
  // It is given what it depends on, and none of the tools that built it.
  for (const name of Object.keys(dependencies)) {
    const link = join(home, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(packaged(`node_modules/${name}`), link);
  }
  const viewer = launch(process.execPath, ['package/dist/cli/main.js', 'view', recordedGame({ roundLimit: 1 })], {
    cwd: home,
  });
  const page = await visit((await viewer.says(/http:\S+/))[0]);
  await press(page, ']');
  await page.locator('.contributions').waitFor();
});
