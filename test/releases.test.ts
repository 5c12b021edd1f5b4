import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packaged, writeWhole } from '../src/files/disk.ts';
import { doctorReport } from '../src/lab/doctor-report.ts';
import { verdictOn } from '../src/lab/trials.ts';
import { javaTool } from '../src/megamek/java.ts';
import { ADAPTERS, adapterFor, caveatOf, checkOffered } from '../src/megamek/releases.ts';
import { releaseUrl } from '../src/megamek/setup.ts';
import { bridgeSources } from '../src/megamek/sources.ts';
import { scratch } from './support/cli.ts';
import { javaOf, surfaceOf } from './support/surface.ts';

const noJdk = spawnSync(javaTool('javac'), ['--version']).status !== 0;

test.skipIf(noJdk).each(ADAPTERS.filter(({ played }) => !played))(
  'the bridge compiles against the declarations of $release (needs a JDK)',
  (adapter) => {
    const cwd = scratch();
    const files = new Map([...javaOf(surfaceOf(adapter)), ...bridgeSources(adapter)]);
    for (const [name, text] of files) writeWhole(join(cwd, name), text);
    const { status, stderr } = spawnSync(
      javaTool('javac'),
      ['-J-XX:TieredStopAtLevel=1', '-nowarn', '-d', 'out', ...files.keys()],
      { cwd, encoding: 'utf8' },
    );
    expect(status, stderr).toBe(0);
  },
);

test('every declaration has its mark, and the docs count them rightly', () => {
  const marks = surfaceOf(ADAPTERS.at(-1)).map((line) =>
    / \/\/ (?:(read|used) at [\da-f]{8}|(seen|unverified))$/.exec(line)?.slice(1).join(''),
  );
  expect(marks).not.toContain(undefined);
  const docs = readFileSync(packaged('docs/releases.md'), 'utf8');
  for (const mark of new Set(marks))
    expect(docs).toMatch(new RegExp(`\`${mark}[^|]*\\| ${marks.filter((other) => other === mark).length} \\|`));
});

test.each([
  ['0.49.12', '0.49.12'],
  ['0.51.00', '0.51.0'],
  ['0.51.00.1', '0.51.00.1'],
  ['0.51.01-SNAPSHOT', '0.51.00.1'],
  ['1.0.0', '0.51.00.1'],
])('MegaMek %s gets the adapter for %s', (release, first) => {
  expect([adapterFor(release).release, caveatOf(release) !== undefined]).toEqual([first, release !== '0.49.12']);
});

test.each(['0.49.19.1', '0.50.11', 'unknown', '../0.51.0'])('MegaMek %s is refused', (release) => {
  expect(() => adapterFor(release)).toThrow(/only on 0.49.12, 0.51.0, 0.51.00.1 or later/);
});

test('a newer download has its own spelling', () => {
  expect(releaseUrl('0.51.0')).toMatch(/\/v0.51.0\/MegaMek-0.51.0.tar.gz$/);
});

test('CASPAR and the Core Rules are refused where they do not exist', () => {
  expect(() => checkOffered('0.51.00', { caspar: true })).toThrow(/no CASPAR/);
  expect(() => checkOffered('0.49.12', { caspar: false, ruleSet: 'core' })).toThrow(/no Core Rules/);
  expect(() => checkOffered('0.51.01', { caspar: true, ruleSet: 'core' })).not.toThrow();
});

test("doctor's report names no folder or address of the user's", () => {
  const install = join(homedir(), 'games', 'mm');
  const log = `INFO hello\nERROR no route to 10.1.2.3 from ${join(homedir(), 'x')}`;
  expect(doctorReport([{ name: 'MegaMek', ok: true, found: install }], { log }, install)).toMatchObject({
    checks: [{ found: '<megamek>' }],
    errors: [`ERROR no route to <address> from ${join('~', 'x')}`],
  });
});

test("doctor's check of the rules bears a few disagreements, but not many", () => {
  const withAgreed = (agreed) => () => verdictOn({ agreement: [{ kind: 'shot', asked: 200, agreed, floor: 0.995 }] });
  expect(withAgreed(190)).not.toThrow();
  expect(withAgreed(100)).toThrow(/shot \(100 of 200\)/);
});
