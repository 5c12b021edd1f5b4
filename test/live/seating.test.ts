// Lobbies, ghost seats, chat and killed processes. Skipped without a MegaMek.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/game/random.ts';
import { readRecord } from '../../src/seat/replay.ts';
import { hexlance, scratch, start, until } from '../support/cli.ts';
import { DICE, install, playLive, sharedVenue, takeSeat } from '../support/live.ts';
import { battleOn, boardOf, building, idle, Witness } from '../support/table.ts';

const live = { live: true };
const GAMES_WITH_KILLS = Number(process.env.HEXLANCE_KILL_GAMES ?? 1);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function unitList(...designs) {
  const path = join(scratch(), 'force.mul');
  const entities = designs.map(
    ([chassis, model]) =>
      `<entity chassis="${chassis}" model="${model}" type="Biped"><pilot name="Pilot" gunnery="3" piloting="4"/></entity>`,
  );
  writeFileSync(
    path,
    `<?xml version="1.0" encoding="UTF-8"?>\n<unit version="0.49.12">\n${entities.join('\n')}\n</unit>\n`,
  );
  return path;
}

function killJvmOf({ child }) {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).trim().split('\n');
  const children = rows.map((row) => row.trim().split(/\s+/).map(Number)).filter(([, parent]) => parent === child.pid);
  for (const [pid] of children) process.kill(pid, 'SIGKILL');
  return children.length;
}

/** A player who does nothing but type one line at its first turn of each round that `lines` names. */
function typing(lines) {
  const left = new Map(Object.entries(lines));
  const decide = (game, request) => {
    const remark = left.get(String(game.round));
    left.delete(String(game.round));
    return { ...idle.decide(game, request), remark };
  };
  return { name: 'typist', decide };
}

describe.skipIf(!install)('on a real MegaMek', () => {
  const shared = sharedVenue();
  const rules = (roundLimit, princesses = []) => ({
    princesses,
    roundLimit,
    crewsHoldOut: false,
    stallSeconds: 90,
    dice: DICE,
  });

  test('two bots bring their units to a lobby, on their teams and edges, and play', async () => {
    const { address, finished } = await shared.venue.serve(undefined, rules(2));
    const out = scratch();
    const enter = (name, team, edge, units, ...more) =>
      hexlance(
        ['join', '--port', address.port, '--name', name, '--team', team, '--edge', edge, '--units', units, ...more],
        live,
      );
    const unknown = await enter('Typo', 1, 'N', unitList(['Atlas', 'AS7-D'], ['Atlas', 'AS7-ZZ']));
    expect(unknown).toMatchObject({ code: 1, stderr: expect.stringMatching(/AS7-ZZ/) });
    const ended = await Promise.all([
      enter('North', 3, 'n', unitList(['Atlas', 'AS7-D'], ['Locust', 'LCT-1V']), '--out', out),
      enter('South', 4, 'S', unitList(['Atlas', 'AS7-D'])),
    ]);
    expect([...ended.map(({ code }) => code), (await finished).result.rounds]).toEqual([0, 0, 2]);
    const { heard, said } = await readRecord(join(out, 'game.jsonl'));
    const { width } = heard.find(({ type }) => type === 'board');
    expect(heard.flatMap(({ players = [] }) => players)).toContainEqual(
      expect.objectContaining({ name: 'North', team: 3 }),
    );
    expect(said.filter(({ order }) => order?.type === 'deploy').map(({ order }) => order.hex < 3 * width)).toEqual([
      true,
      true,
    ]);
  });

  test("a finished game does not disturb the next one's lobby", async () => {
    const units = unitList(['Atlas', 'AS7-D']);
    for (let game = 0; game < 5; game++) {
      const { address, finished } = await shared.venue.serve(undefined, rules(1));
      const seats = ['North', 'South'].map((name, index) =>
        takeSeat(shared.venue, address, index, name, new Witness({ bot: idle }), { team: index + 1, units }),
      );
      const [{ result }] = await Promise.all([finished, ...seats]);
      expect(result).toBeDefined();
    }
  });

  test('2: a fresh bot takes over a ghost seat in a game loaded at round 3, and a wrong name is told the free seats', async () => {
    const base = boardOf((column, row) => row === 5 && column % 4 === 2 && building(40));
    const trucks = [4, 8, 12].map((column) => `Hetzer Wheeled Assault Gun;N,${column},17`);
    const battle = battleOn(base, trucks, ['Heavy MG Turret (Dual);S,6,5', 'Heavy MG Turret (Dual);S,10,5']);
    const { venue } = shared;
    const { address, finished } = await venue.serve(battle, rules(6));
    const host = typing({ 3: '/save situation', 4: '/load situation' });
    const enemy = takeSeat(venue, address, 1, 'Red', new Witness({ bot: host }));
    const quitter = new Witness({ chat: ['flee: 0'] });
    const receive = quitter.receive.bind(quitter);
    let loaded = false;
    quitter.receive = (message, send) => {
      loaded ||= message.type === 'update' && message.round < quitter.game.round;
      if (message.type === 'request' && loaded) throw new Error('gone');
      receive(message, send);
    };
    await expect(takeSeat(venue, address, 0, 'Blue', quitter)).rejects.toThrow('gone');
    const wrong = await hexlance(['join', '--port', address.port, '--name', 'blue'], live);
    expect(wrong).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/no free seat named "blue". Free seats: Blue/),
    });
    const heir = new Witness({ chat: ['flee: 0'] });
    await Promise.all([takeSeat(venue, address, 0, 'Blue', heir), enemy, finished]);
    expect([heir.turns[0].round, heir.tally.decisions]).toMatchObject([
      quitter.game.round,
      { refused: 0, defaulted: 0, degraded: 0 },
    ]);
  });

  test("a teammate's chat is obeyed and answered in private, and an enemy's is not obeyed", async () => {
    const battle = battleOn(boardOf(), ['Hunchback HBK-4G;N,6,17'], ['Atlas AS7-D;S,8,1']);
    const [blue, red] = battle.scenario.factions;
    battle.scenario.factions.push({
      ...blue,
      name: 'Ally',
      units: [{ ...red.units[0], start: { column: 12, row: 16, facing: 0 } }],
    });
    const talker = (line) => {
      const seat = new Witness({
        bot: {
          name: 'talker',
          decide: (game, request) => ({
            ...idle.decide(game, request),
            remark: game.round === 1 && request.phase === 'movement' ? line : undefined,
          }),
          hear: (_, heard) => void seat.heard.push(heard),
        },
      });
      return Object.assign(seat, { heard: [] });
    };
    const [enemy, ally] = [talker('Blue: caution: ---'), talker('Blue: caution: +')];
    await playLive(shared, battle, { rounds: 2, others: [enemy, ally] });
    expect(ally.heard).toContain('***Server: My caution was 5, and is now 6.');
    expect(enemy.heard.filter((line) => /caution was|teammates/.test(line))).toEqual([
      '***Server: I take orders only from my teammates.',
    ]);
  });

  test.each(Array.from({ length: GAMES_WITH_KILLS }, (_, seed) => seed))(
    'with the bot and then its bridge killed at random moments, game %i finishes',
    async (seed) => {
      const random = new Random(seed);
      const force = ['Atlas AS7-D', 'Stalker STK-3F'];
      const princess = { faction: 'Red', preset: 'DEFAULT', forcedWithdrawal: false };
      const { address, finished } = await shared.venue.serve(battleOn(boardOf(), force, force), rules(7, [princess]));
      const seat = () => start(['join', '--port', address.port, '--name', 'Blue', '--effort', 'fast', '--json'], live);
      const first = seat();
      await first.says(/Round 1/);
      await pause(random.below(1200));
      first.child.kill('SIGKILL');
      await first.ended;
      const second = seat();
      await second.says(/Round \d/);
      await pause(random.below(800));
      await until(() => killJvmOf(second) > 0);
      const [{ code, stderr, stdout }, { result }] = await Promise.all([second.ended, finished]);
      expect([code, stderr]).toEqual([0, expect.stringMatching(/Trying again/)]);
      expect(JSON.parse(stdout).rounds).toBe(result.rounds);
    },
  );

  test('"host" keeps a killed bot\'s seat open', async () => {
    const host = start(['host', '--port', 0, '--bot-port', 0, '--seat', 'Red=sparring', '--rounds', 4], live);
    const [, door] = await host.says(/--connect (\S+)/);
    const first = start(['bot', '--connect', door, '--effort', 'fast'], live);
    await first.says(/Round 2/);
    first.child.kill('SIGKILL');
    await host.says(/--connect[\s\S]*--connect/);
    const second = await hexlance(['bot', '--connect', door, '--effort', 'fast'], live);
    expect([second.code, (await host.ended).code]).toEqual([0, 0]);
  });
});
