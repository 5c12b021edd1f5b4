import { join } from 'node:path';
import type { Battle } from '../files/battle.ts';
import { ConnectionLost, HexlanceError } from '../game/errors.ts';
import { type Address, ANY_FREE_PORT } from '../wire/tcp.ts';
import { type MegaMek, prepare } from './build.ts';
import type { Entrance, PrincessSeat, ReportOf } from './control.ts';
import { requireInstall } from './install.ts';
import { Jvm } from './jvm.ts';
import { checkOffered } from './releases.ts';
import { postingsOf, stage, type UnitNames, unitNames } from './staging.ts';

export interface HouseRules {
  princesses: PrincessSeat[];
  roundLimit?: number;
  /** Ejected crews keep a side alive until the round limit, as MegaMek's own rule has it. */
  crewsHoldOut: boolean;
  /** How long the game may stand still before it is called stalled. Absent while people play. */
  stallSeconds?: number;
  /** Seconds, after which the round in play is the last. */
  timeLimit?: number;
  /** Seeds MegaMek's dice. A game with Princess still does not repeat, as her threads draw from them too. */
  dice?: number;
}

export interface Hosted {
  address: Address;
  finished: Promise<ReportOf<'finished'>>;
}

/** A host JVM and its bridges, which stay warm from one game to the next. */
export class MegaMekVenue {
  readonly megamek: MegaMek;
  readonly #say?: (line: string) => void;
  #names?: UnitNames;
  #host?: Jvm;
  #window?: Jvm;
  readonly #bridges: Jvm[] = [];

  constructor(megamek: MegaMek, say?: (line: string) => void) {
    this.megamek = megamek;
    this.#say = say;
  }

  /** `named` is the folder given with --megamek. */
  static async open(named?: string, say?: (line: string) => void): Promise<MegaMekVenue> {
    return new MegaMekVenue(await prepare(requireInstall(named), say), say);
  }

  get isWarm(): boolean {
    return this.#host?.isRunning ?? false;
  }

  /** With no battle, it opens a lobby. */
  async serve(
    battle: Battle | undefined,
    rules: HouseRules,
    at = ANY_FREE_PORT,
    onRound?: (round: number) => void,
  ): Promise<Hosted> {
    const ruleSet = battle?.scenario.ruleSet;
    checkOffered(this.megamek.release, { caspar: rules.princesses.some(({ caspar }) => caspar), ruleSet });
    this.#names ??= await unitNames(this.megamek, this.#say);
    if (!this.#host?.isRunning) this.#host = this.#restart(this.#host, 'Host');
    const host = this.#host;
    const files = battle
      ? { ...stage(battle, this.#names, host.scratch), postings: postingsOf(battle.scenario) }
      : { boards: join(this.megamek.install, 'data', 'boards') };
    const { address, port } = await host
      .ask({ type: 'serve', ...files, ...rules, ruleSet, address: at.host, port: at.port }, 'listening')
      .catch(explainScenario);
    const finished = host.expect('finished', (report) => report.type === 'progress' && onRound?.(report.round));
    // The caller hears of a failure when it waits for this, which may be later.
    finished.catch(() => {});
    return { address: { host: address, port }, finished };
  }

  /** Starts a bridge's JVM ahead of need, so that it loads while the host does. */
  warmBridge(index: number): Jvm {
    if (!this.#bridges[index]?.isRunning) this.#bridges[index] = this.#restart(this.#bridges[index], 'Bridge');
    return this.#bridges[index];
  }

  /** Has a bridge wait for a bot, for which it will then take a seat on a server. Gives where it waits. */
  async bridge(
    index: number,
    server: Address,
    name: string,
    at = ANY_FREE_PORT,
    entrance: Entrance = {},
  ): Promise<Address> {
    const command = { type: 'join', ...server, name, seatAddress: at.host, seatPort: at.port, ...entrance } as const;
    const { address, port } = await this.warmBridge(index).ask(command, 'listening');
    return { host: address, port };
  }

  /** Resolves when a bridge's game is over, its bot has gone, or it has died. */
  async bridgeLeft(index: number): Promise<void> {
    await this.#bridges[index].expect('left').catch((error) => {
      if (!(error instanceof ConnectionLost)) throw error;
    });
  }

  /** Opens MegaMek's own window on a server, and resolves when it is closed. Its saves and logs go in `home`. */
  async openWindow(server: Address, name: string, home: string): Promise<void> {
    this.#window = new Jvm(this.megamek, 'Window', home);
    await this.#window.ask({ type: 'join', ...server, name }, 'left').catch((error) => {
      if (!(error instanceof ConnectionLost)) throw error;
    });
  }

  saveLogs(file: string): void {
    for (const jvm of [this.#host, ...this.#bridges]) if (jvm) jvm.saveLog(file);
  }

  /** The next game starts on new JVMs. */
  close(): void {
    for (const jvm of [this.#host, this.#window, ...this.#bridges.splice(0)]) jvm?.stop();
    this.#host = undefined;
  }

  #restart(old: Jvm | undefined, entry: 'Host' | 'Bridge'): Jvm {
    old?.stop();
    return new Jvm(this.megamek, entry);
  }
}

function explainScenario(error: Error): never {
  const missing = /missing entity: (.+)/.exec(error.message)?.[1];
  throw missing
    ? new HexlanceError(`Unknown unit "${missing.trim()}": this MegaMek has no design of that name`)
    : error;
}
