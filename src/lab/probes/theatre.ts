import { type Battle, layBattle } from '../../files/battle.ts';
import { Game } from '../../game/game.ts';
import type { Fire, Move } from '../../game/orders.ts';
import type { Phase, Request } from '../../game/request.ts';
import type { Faction, Scenario } from '../../game/scenario.ts';
import { type MegaMek, prepare } from '../../megamek/build.ts';
import type { Pose, ReportOf } from '../../megamek/control.ts';
import { requireInstall } from '../../megamek/install.ts';
import { Jvm } from '../../megamek/jvm.ts';
import { stage, type UnitNames, unitNames } from '../../megamek/staging.ts';

/** What to stage: a board by its scenario name, and each side's designs. */
export interface Cast {
  board: string;
  ours: string[];
  theirs: string[];
  seed: number;
}

/** A probe JVM, and our picture of the game staged in it. */
export class Theatre {
  readonly megamek: MegaMek;
  readonly #names: UnitNames;
  readonly #jvm: Jvm;
  #game?: Game;

  constructor(megamek: MegaMek, names: UnitNames) {
    this.megamek = megamek;
    this.#names = names;
    this.#jvm = new Jvm(megamek, 'Probe');
  }

  get game(): Game {
    if (!this.#game) throw new Error('Nothing is staged');
    return this.#game;
  }

  async stage(cast: Cast): Promise<Battle> {
    const battle = layBattle(scenarioOf(cast), '.', cast.seed, this.megamek.install);
    const files = stage(battle, this.#names, this.#jvm.scratch);
    const { board, update } = await this.#jvm.ask({ type: 'stage', ...files, seed: cast.seed }, 'scene');
    if (!board) throw new Error('The probe sent no board');
    this.#game = new Game(0, 'total_warfare', board);
    this.#game.apply(update);
    return battle;
  }

  async arrange(phase: Phase, poses: Pose[]): Promise<void> {
    this.game.apply((await this.#jvm.ask({ type: 'arrange', phase, poses }, 'scene')).update);
  }

  /** The damage that each unit took, by its id. */
  async volley(fire: Fire): Promise<number[]> {
    const { update, damageTaken } = await this.#jvm.ask({ ...fire, type: 'volley' }, 'scene');
    this.game.apply(update);
    return damageTaken;
  }

  async table(name: string): Promise<string[][]> {
    return (await this.#jvm.ask({ type: 'table', name }, 'table')).rows.map(({ cells }) => cells);
  }

  async tryMoves(moves: Move[]): Promise<ReportOf<'stands'>['stands']> {
    return (await this.#jvm.ask({ type: 'moves', moves }, 'stands')).stands;
  }

  async stands(unit: number): Promise<ReportOf<'stands'>['stands']> {
    return (await this.#jvm.ask({ type: 'stands', unit }, 'stands')).stands;
  }

  async sights(lines: { from: Pose; to: Pose }[]): Promise<ReportOf<'sights'>['sights']> {
    return (await this.#jvm.ask({ type: 'sight', lines }, 'sights')).sights;
  }

  menu(unit: number): Promise<Request> {
    return this.#jvm.ask({ type: 'menu', unit }, 'menu');
  }

  catalogue(): Promise<ReportOf<'catalogue'>> {
    return this.#jvm.ask({ type: 'designs' }, 'catalogue');
  }

  close(): void {
    this.#jvm.stop();
  }
}

/** `named` is the folder given with --megamek. */
export async function openTheatre(named?: string, say?: (line: string) => void): Promise<Theatre> {
  const megamek = await prepare(requireInstall(named), say);
  return new Theatre(megamek, await unitNames(megamek, say));
}

function scenarioOf({ board, ours, theirs }: Cast): Scenario {
  const faction = (name: string, team: number, designs: string[]): Faction => ({
    name,
    team,
    edge: 'Any',
    units: designs.map((design, index) => ({
      design,
      pilot: 'Pilot',
      gunnery: 4,
      piloting: 5,
      start: { column: index, row: team, facing: 0 },
      extras: [],
    })),
  });
  return {
    name: 'Probe',
    columns: 1,
    rows: 1,
    sheets: [{ name: board, rotated: false }],
    random: { width: 16, height: 17, folders: [] },
    factions: [faction('Ours', 1, ours), faction('Theirs', 2, theirs)],
    extras: [],
  };
}
