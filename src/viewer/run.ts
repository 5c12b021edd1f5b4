import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { best } from '../game/collections.ts';
import { HexlanceError } from '../game/errors.ts';
import { ARM } from '../lab/arm/store.ts';
import { DECISION_LOG, GAME_RECORD } from '../seat/run-log.ts';
import { ArmView } from './arm-view.ts';
import { Debriefs } from './debriefs.ts';
import { Recording } from './recording.ts';
import type { RunView, SpreadView } from './views.ts';

const ONLY_GAME = 'game';
const GAMES_KEPT = 4;

/** What the viewer shows: a game, the seats of a hosted game, or an arm. Games are known by id, never by a path. */
export class Run {
  /** The game is known to be going on. */
  playing: boolean;
  readonly #name: string;
  readonly #arm?: ArmView;
  readonly #records: ReadonlyMap<string, () => string>;
  readonly #open = new Map<string, Debriefs>();
  #spread?: Promise<SpreadView>;

  /** The folder of a game that is `playing` may still be empty. */
  constructor(path: string, playing = false) {
    this.playing = playing;
    this.#name = basename(resolve(path));
    if (!playing && !existsSync(path)) throw new HexlanceError(`There is no run ${path}`);
    if (!playing && existsSync(join(path, ARM.file))) {
      this.#arm = new ArmView(path, (record) => isWithin(path, record));
      this.#records = this.#arm.records;
    } else {
      const records: [string, string][] = playing ? [[ONLY_GAME, join(path, GAME_RECORD.file)]] : recordsAt(path);
      if (records.length === 0)
        throw new HexlanceError(`${path} holds no game record (${GAME_RECORD.file}) and no arm (${ARM.file})`);
      this.#records = new Map(records.map(([id, record]) => [id, () => record]));
      if (!playing) this.game(records[0][0]).recording.checked();
    }
  }

  get view(): RunView {
    const arm = this.#arm && { summary: this.#arm.summary, games: this.#arm.games };
    return { name: this.#name, records: [...this.#records.keys()], arm };
  }

  spread(): Promise<SpreadView> {
    this.#spread ??= this.#arm?.spread() ?? Promise.resolve({ error: 'This run is not an arm' });
    return this.#spread;
  }

  /** With its record read up to date. */
  game(id: string): Debriefs {
    const game = this.#open.get(id) ?? this.#load(id);
    // The one that was longest ago asked for makes room.
    this.#open.delete(id);
    this.#open.set(id, game);
    if (this.#open.size > GAMES_KEPT) this.#open.delete([...this.#open.keys()][0]);
    game.recording.refresh();
    return game;
  }

  #load(id: string): Debriefs {
    const path = this.#records.get(id)?.();
    if (path === undefined) throw new HexlanceError(`This run has no record of a game "${id}"`);
    const log = join(dirname(path), DECISION_LOG.file);
    const hasLog = this.playing || (basename(path) === GAME_RECORD.file && isWithin(dirname(path), log));
    return new Debriefs(new Recording(path), hasLog ? log : undefined);
  }
}

/** Whether a file is there, and is no link to somewhere outside a folder. */
function isWithin(folder: string, path: string): boolean {
  return existsSync(path) && realpathSync(path).startsWith(realpathSync(folder) + sep);
}

function recordsAt(path: string): [id: string, record: string][] {
  if (!statSync(path).isDirectory()) return [[ONLY_GAME, path]];
  const seats = readdirSync(path).filter((name) => /^seat-\d+$/.test(name));
  return ['', ...seats.sort()]
    .map((seat): [string, string] => [seat || ONLY_GAME, join(path, seat, GAME_RECORD.file)])
    .filter(([, record]) => isWithin(path, record));
}

export function newestRun(folder: string): string {
  const runs = (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(folder, name))
    .filter((path) => existsSync(join(path, ARM.file)) || recordsAt(path).length > 0);
  const newest = best(runs, (path) => statSync(path).mtimeMs);
  if (newest === undefined)
    throw new HexlanceError(
      `There is no game or arm in ${folder}/. Play one with "hexlance match", or name its folder`,
    );
  return newest;
}
