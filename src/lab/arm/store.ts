import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readVersioned, writeJson } from '../../files/disk.ts';
import { HexlanceError } from '../../game/errors.ts';
import { type GameReport, type Incident, RESULT } from '../game-report.ts';
import type { Plan } from './plan.ts';
import type { Provenance } from './provenance.ts';

export const ARM = { file: 'arm.json', format: 'hexlance-arm', version: 1 } as const;

/** A game of an arm, with the stopped attempts that came before it. */
export type ArmGame = GameReport & { replayed?: Incident[] };
export type Pair = [ArmGame, ArmGame];

export interface ArmFile {
  plan: Plan;
  provenance: Provenance;
}

/** An arm's folder. Each game is one file, written whole, so a killed arm loses only the games in play. */
export class ArmStore {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  read(): ArmFile {
    const path = join(this.folder, ARM.file);
    if (!existsSync(path)) throw new HexlanceError(`${this.folder} is not the folder of an arm: it has no ${ARM.file}`);
    return readVersioned<ArmFile>(path, ARM);
  }

  /** Starts an arm, or checks that the one here is the same, so that unlike games are never pooled. */
  open(arm: ArmFile): void {
    mkdirSync(this.folder, { recursive: true });
    if (!existsSync(join(this.folder, ARM.file))) {
      if (existsSync(join(this.folder, RESULT.file)))
        throw new HexlanceError(`${this.folder} already holds a game. Give another --out`);
      writeJson(join(this.folder, ARM.file), { format: ARM.format, version: ARM.version, ...arm });
      return;
    }
    const [was, now] = [this.read(), arm].map(({ plan, provenance }) =>
      JSON.parse(JSON.stringify({ ...plan, code: provenance.code })),
    );
    const changed = Object.keys(now).filter((key) => !isDeepStrictEqual(was[key], now[key]));
    if (changed.length > 0) {
      throw new HexlanceError(
        `${this.folder} holds an arm that differs in: ${changed.join(', ')}. Resume it as it was begun, or give another --out`,
      );
    }
  }

  /** `leg` is 0 or 1. */
  gameFolder(pair: number, leg: number): string {
    return join(this.folder, 'games', `${String(pair + 1).padStart(5, '0')}${'ab'[leg]}`);
  }

  game(pair: number, leg: number): ArmGame | undefined {
    const path = join(this.gameFolder(pair, leg), RESULT.file);
    return existsSync(path) ? readVersioned<ArmGame>(path, RESULT) : undefined;
  }

  save(pair: number, leg: number, game: ArmGame): void {
    writeJson(join(this.gameFolder(pair, leg), RESULT.file), game);
  }

  /** Every pair with both games played, by its index. */
  pairs(): Map<number, Pair> {
    const games = join(this.folder, 'games');
    const indices = new Set((existsSync(games) ? readdirSync(games) : []).map((name) => Number.parseInt(name, 10) - 1));
    const pairs = new Map<number, Pair>();
    for (const index of [...indices].filter(Number.isInteger).sort((a, b) => a - b)) {
      const [first, second] = [this.game(index, 0), this.game(index, 1)];
      if (first && second) pairs.set(index, [first, second]);
    }
    return pairs;
  }
}
