// These need a MegaMek and a JDK, and are skipped without a MegaMek.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packaged } from '../../src/files/disk.ts';
import { pointsOf } from '../../src/game/design.ts';
import { pointsLeft } from '../../src/game/game.ts';
import { findInstall } from '../../src/megamek/install.ts';
import { readRecord } from '../../src/seat/replay.ts';
import { hexlance, json, scratch, start, until } from '../support/cli.ts';
import { scenarioText } from '../support/games.ts';
import { freePort } from '../support/redis.ts';

const install = findInstall();
const live = { live: true };
const DUEL = packaged('scenarios/duel.mms');
const CLEAN = { refused: 0, defaulted: 0, degraded: 0 };

function processes() {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' }).trim().split('\n');
  return rows.map((row) => row.trim().split(/\s+/)).filter(([, , state]) => !state.startsWith('Z'));
}
const childrenOf = ({ pid }) => processes().flatMap(([child, parent]) => (Number(parent) === pid ? [child] : []));

/** The addresses that listen on a port, in the kernel's own hexadecimal. */
function boundTo(port) {
  const rows = ['tcp', 'tcp6'].flatMap((table) =>
    statSync(`/proc/net/${table}`, { throwIfNoEntry: false })
      ? readFileSync(`/proc/net/${table}`, 'utf8').split('\n')
      : [],
  );
  return rows.flatMap((row) => {
    const [, local = '', , state] = row.trim().split(/\s+/);
    return state === '0A' && Number.parseInt(local.split(':')[1], 16) === Number(port) ? [local.split(':')[0]] : [];
  });
}

function scenario(blue, red, board) {
  const path = join(scratch(), 'test.mms');
  writeFileSync(path, scenarioText(blue, red, board));
  return path;
}

describe.skipIf(!install)('on a real MegaMek', () => {
  test('"doctor" finds all well', async () => {
    expect(await json(['doctor', '--quick'], live)).toMatchObject({ ok: true });
  });

  test('a mixed force plays Princess, and nothing is written into the install', async () => {
    const stamps = () =>
      readdirSync(install, { recursive: true }).map((name) => `${name} ${statSync(join(install, name)).mtimeMs}`);
    const before = stamps();
    const force = ['Griffin GRF-1N', 'Hetzer Wheeled Assault Gun (Standard)', 'Jump Platoon (Laser)'];
    const out = scratch();
    const report = await json(
      ['smoke', scenario(force, force), '--engine', 'megamek', '--rounds', 5, '--out', out],
      live,
    );
    const { sheets, conditions } = (await readRecord(join(out, 'game.jsonl'))).heard.find(
      ({ sheets }) => sheets?.length > 0,
    );
    expect(conditions.map(pointsLeft)).toEqual(sheets.map(({ design }) => pointsOf(design)));
    expect(report).toMatchObject({
      engine: 'megamek',
      passed: true,
      byUnitType: { mek: CLEAN, vehicle: CLEAN, infantry: CLEAN },
    });
    expect(report.opponentMoveMs.mean).toBeGreaterThan(0);
    expect(stamps()).toEqual(before);
  });

  test('"join" finishes a game on a server that it did not start', async () => {
    const host = start(['host', DUEL, '--seat', 'Blue=person', '--port', 0, '--rounds', 5], live);
    const [, port] = await host.says(/on 127\.0\.0\.1:(\d+)/);
    const report = await json(['join', '--port', port, '--name', 'Blue'], live);
    expect(report).toMatchObject({ engine: 'megamek', faction: 'Blue', decisions: { defaulted: 0, degraded: 0 } });
    expect([report.decisions.answered > 2, (await host.ended).code]).toEqual([true, 0]);
  });

  test.each(['SIGINT', 'SIGKILL'])(
    'the server and the bridge listen only on loopback, and %s leaves no JVM',
    async (signal) => {
      const host = start(['host', DUEL, '--port', 0, '--bot-port', 0], { ...live, env: { TMPDIR: scratch() } });
      const ports = [(await host.says(/ on \S+:(\d+)/))[1], (await host.says(/--connect \S+:(\d+)/))[1]];
      if (process.platform === 'linux')
        for (const port of ports) expect(boundTo(port)).toEqual([expect.stringMatching(/^(0{16}FFFF0000)?0100007F$/)]);
      const jvms = childrenOf(host.child);
      expect(jvms).toHaveLength(2);
      host.child.kill(signal);
      await until(() => !processes().some(([pid]) => jvms.includes(pid)));
    },
  );

  test('an unknown unit, and a closed port, each give one message', async () => {
    const unknown = await hexlance(['match', scenario(['Atlas AS7-ZZ'], ['Atlas AS7-D']), '--engine', 'megamek'], live);
    expect(unknown).toMatchObject({ code: 1, stderr: expect.stringMatching(/hexlance: Unknown unit "Atlas AS7-ZZ"/) });
    const port = await freePort();
    expect(await hexlance(['join', '--port', port], live)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(new RegExp(`hexlance: .*${port}`)),
    });
  });
});
