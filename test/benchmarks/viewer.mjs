// Times the viewer on a 40-round game of 12 against 12. Usage: npm run bench:viewer [-- FOLDER]
// The game is played into the folder, unless it is there already.
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { loadBattle, Roster, readWeights } from '../../dist/index.js';
import { playInArena } from '../../dist/lab/arena-match.js';
import { timingOf } from '../../dist/lab/game-report.js';
import { Run } from '../../dist/viewer/run.js';
import { serveRun } from '../../dist/viewer/server.js';

const folder = process.argv[2] ?? 'runs/viewer-benchmark';
const record = join(folder, 'game.jsonl');
const DESIGNS = ['Marauder MAD-3R', 'Catapult CPLT-C1', 'Hunchback HBK-4G', 'Zeus ZEU-6S'];

/** Our side holds its fire and theirs shoots badly, so that most units last, with full menus, to the 40th round. */
function playLongGame() {
  const force = (side) =>
    Array.from({ length: 12 }, (_, n) => `Unit_${side}_${n + 1}=${DESIGNS[n % 4]},${side} ${n + 1},8,2`);
  const head = [
    'MMSVersion=1',
    'BoardWidth=2',
    'Maps=hexlance-1,hexlance-2',
    'Factions=Blue,Red',
    'Location_Blue=W',
    'Location_Red=E',
  ];
  const scenario = join(folder, 'companies.mms');
  mkdirSync(folder, { recursive: true });
  writeFileSync(scenario, [...head, ...force('Blue'), ...force('Red')].join('\n'));
  const usual = readWeights();
  const weights = {
    ...usual,
    phases: { ...usual.phases, firing: { expected_damage: -1 }, physical: { expected_damage: -1 } },
  };
  const sides = { side: 0, ours: { type: 'hexlance', weights, effort: 'fast' }, theirs: { type: 'random' } };
  playInArena({ battle: loadBattle(scenario, 1), seed: 1, roundLimit: 40, ...sides }, new Roster(), { folder });
}

async function timed(name, work) {
  const started = performance.now();
  const value = await work();
  console.log(`${name}: ${(performance.now() - started).toFixed(0)} ms`);
  return value;
}

/** In the page: drags the timeline from end to end, a moment for each frame. */
async function scrub() {
  const slider = document.querySelector('input[type=range]');
  const frames = [];
  for (let [step, last] = [0, performance.now()]; step < 200; step++) {
    slider.value = Math.round((slider.max * step) / 200);
    slider.dispatchEvent(new Event('input'));
    await new Promise(requestAnimationFrame);
    frames.push(performance.now() - last);
    last += frames.at(-1);
  }
  return frames;
}

if (!existsSync(record)) playLongGame();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
const viewer = await timed('Reading the record', () => serveRun(new Run(folder), 0));
await timed('Loading and drawing the page', () => page.goto(viewer.url).then(() => page.waitForSelector('.now')));
const { mean, p95 } = timingOf(await page.evaluate(scrub));
console.log(`A frame while scrubbing: mean ${mean.toFixed(1)} ms, p95 ${p95.toFixed(1)} ms`);
for (const name of ['A decision of the last round', 'The one before it']) {
  await timed(name, async () => {
    await page.keyboard.press('[');
    await page.waitForResponse(/decision/);
    await page.waitForSelector('.decision');
  });
}
await page.keyboard.press('End');
console.log(
  `${(statSync(record).size / 2 ** 20).toFixed(1)} MiB. ${await page.textContent('.count')}. ${await page.textContent('.now span')}`,
);
await browser.close();
viewer.close();
