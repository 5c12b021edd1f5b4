import { orderText } from '../../bot/explain.ts';
import type { Board } from '../../game/board.ts';
import { groupBy } from '../../game/collections.ts';
import { Game, pointsLeft } from '../../game/game.ts';
import type { Hex } from '../../game/hex.ts';
import type { Result, Update, Welcome } from '../../game/messages.ts';
import type { Order } from '../../game/orders.ts';
import type { Phase } from '../../game/request.ts';
import type { Unit } from '../../game/unit.ts';
import { hexesOf } from '../hexes.ts';
import type { Cue } from '../views.ts';

/** A unit as it was at one moment. Side 0 is the seat's own team. */
export interface Piece extends Unit {
  side: number;
  /** Absent while it is in the game. One that has `gone` left the board, or went out of sight. */
  fate?: 'destroyed' | 'gone';
}

export interface Trail {
  unit: number;
  side: number;
  hexes: Hex[];
  /** Only our own orders are recorded. Of any other move we know the two ends. */
  exact: boolean;
}

export interface Volley {
  unit: number;
  side: number;
  from: Hex;
  to: Hex;
  /** Weapons or blows. */
  count: number;
}

/** One stop on the timeline. */
export interface Moment {
  round: number;
  phase: Phase;
  text: string;
  board: Board;
  pieces: Piece[];
  /** So far in this round, and in this phase. */
  trails: readonly Trail[];
  volleys: readonly Volley[];
  /** Points just lost, by unit. */
  wounds: ReadonlyMap<number, number>;
  /** Battle value in the field, by side. */
  strength: number[];
  actor?: number;
  /** Present at a decision of ours, which is shown before its order is carried out. */
  turn?: number;
  refusals?: number;
}

export function labelOf({ id, design }: Unit): string {
  return `#${id} ${design.name}`;
}

/** Turns a game's cues into moments, as they arrive. */
export class Story {
  readonly moments: Moment[] = [];
  readonly chat: { round: number; text: string }[] = [];
  welcome?: Welcome;
  game?: Game;
  /** An update tells what the last phase did along with the name of the next, so the game's own phase runs ahead. */
  #when: { round: number; phase: Phase } = { round: 0, phase: 'deployment' };
  #trails: readonly Trail[] = [];
  #volleys: readonly Volley[] = [];
  /** The unit whose order was last shown. Its move needs no second moment. */
  #ordered?: number;

  /** The players of each side. */
  get sides(): string[] {
    const players = [...(this.game?.players.values() ?? [])];
    return this.#teams().map((team) =>
      players.flatMap((player) => (player.team === team ? [player.name] : [])).join(' and '),
    );
  }

  add(cue: Cue): void {
    const { game, welcome } = this;
    if (cue.type === 'welcome') {
      this.welcome = cue;
      game?.rejoin();
    } else if (cue.type === 'chat' || cue.type === 'failure') {
      this.chat.push({ round: this.#when.round, text: cue.text });
    } else if (cue.type === 'board') {
      game?.replaceBoard(cue);
      this.game ??= welcome && new Game(welcome.player, welcome.ruleSet, cue);
    } else if (game) {
      if (cue.type === 'update') this.#update(game, cue);
      else if (cue.type === 'turn') this.#turn(game, cue);
      else this.#end(game, cue);
    }
  }

  /** Ours first. A player who only looks on is no side. */
  #teams(): (number | undefined)[] {
    const { game } = this;
    return game ? [...new Set([game.team, ...[...game.mustered.values()].map((unit) => game.teamOf(unit))])] : [];
  }

  #sideOf(game: Game, unit: Unit): number {
    return this.#teams().indexOf(game.teamOf(unit));
  }

  #turn(game: Game, { turn, order, refusals }: Cue & { type: 'turn' }): void {
    const unit = order.unit === undefined ? undefined : game.units.get(order.unit);
    this.#ordered = unit?.id;
    if (unit) this.#draw(game, unit, order);
    const text = `${unit ? `${labelOf(unit)}: ` : ''}${orderText(game, order)}`;
    this.#keep(game, text, { actor: unit?.id, turn, refusals });
  }

  #draw(game: Game, unit: Unit, order: Order): void {
    const side = this.#sideOf(game, unit);
    const hexes = hexesOf(game, order);
    if (hexes.length > 1) this.#trails = [...this.#trails, { unit: unit.id, side, hexes, exact: true }];
    const attacks = order.type === 'fire' ? order.shots : order.type === 'strike' ? order.blows : [];
    const building = order.type === 'fire' ? order.building : undefined;
    const from = unit.position?.hex;
    for (const [to, { length }] of groupBy<{ target: number }, Hex | undefined>(
      attacks,
      ({ target }) => building ?? game.units.get(target)?.position?.hex,
    )) {
      if (from !== undefined && to !== undefined)
        this.#volleys = [...this.#volleys, { unit: unit.id, side, from, to, count: length }];
    }
  }

  #update(game: Game, update: Update): void {
    const before = new Map([...game.units].map(([id, unit]) => [id, { ...unit }]));
    game.apply(update);
    const news: { unit: number; text: string }[] = [];
    const wounds = new Map<number, number>();
    for (const unit of game.units.values()) {
      const was = before.get(unit.id);
      const moved = this.#noteMove(game, unit, was);
      if (moved) news.push({ unit: unit.id, text: `${labelOf(unit)} ${moved}` });
      const lost = was && was.condition !== unit.condition ? pointsLeft(was.condition) - pointsLeft(unit.condition) : 0;
      if (lost > 0) wounds.set(unit.id, lost);
    }
    for (const { unit: id, shots } of update.declarations) {
      const unit = game.units.get(id);
      if (!unit || unit.owner === game.player || shots.length === 0) continue;
      const order: Order = { type: 'fire', unit: id, shots, torsoFacing: 0, flipArms: false };
      this.#draw(game, unit, order);
      news.push({ unit: id, text: `${labelOf(unit)}: ${orderText(game, order)}` });
    }
    const losses = [...before.values()]
      .filter(({ id }) => !game.units.has(id))
      .map((unit) => `${labelOf(unit)} ${game.destroyed.has(unit.id) ? 'is destroyed' : 'is gone'}`);
    const hurt = [...wounds].map(([id, points]) => `#${id} loses ${points}`);
    const text = [...losses, ...news.map((item) => item.text), ...hurt].join('; ');
    if (this.moments.length === 0) {
      this.#when = { round: update.round, phase: update.phase };
      this.#keep(game, 'The record begins');
    } else if (text) this.#keep(game, text, { wounds, actor: news.length === 1 ? news[0].unit : undefined });
    this.#enter(update);
  }

  /** Draws a unit's move, and gives the words for it unless it has been told already. */
  #noteMove(game: Game, unit: Unit, was?: Unit): string | undefined {
    const [from, to] = [was?.position, unit.position];
    if (!to || (from?.hex === to.hex && from.facing === to.facing && from.prone === to.prone)) return undefined;
    const fell = to.prone && !from?.prone;
    const told = unit.id === this.#ordered && (this.#when.phase === 'movement' || !from);
    if (told) this.#ordered = undefined;
    const planned = told ? this.#trails.findLast((trail) => trail.unit === unit.id) : undefined;
    if (told && !fell && (planned?.hexes.at(-1) ?? to.hex) === to.hex) return undefined;
    // A fall or a skid can end a move elsewhere than it was ordered to.
    this.#trails = this.#trails.filter((trail) => trail !== planned);
    if (from && from.hex !== to.hex)
      this.#trails = [
        ...this.#trails,
        { unit: unit.id, side: this.#sideOf(game, unit), hexes: [from.hex, to.hex], exact: false },
      ];
    const hex = game.board.name(to.hex);
    if (!from) return `appears in ${hex}`;
    if (fell) return `goes down in ${hex}`;
    return from.hex !== to.hex
      ? `${to.gait === 'jump' ? 'jumps' : 'moves'} to ${hex}`
      : from.prone && !to.prone
        ? 'gets up'
        : 'turns';
  }

  #enter({ round, phase }: Update): void {
    if (phase === 'other' || (round === this.#when.round && phase === this.#when.phase)) return;
    if (round !== this.#when.round) this.#trails = [];
    this.#volleys = [];
    this.#ordered = undefined;
    this.#when = { round, phase };
  }

  #end(game: Game, { winningTeam, rounds }: Result): void {
    const winner = winningTeam === undefined ? undefined : this.sides[this.#teams().indexOf(winningTeam)];
    this.#when = { round: this.moments.at(-1)?.round ?? rounds, phase: 'other' };
    this.#trails = [];
    this.#volleys = [];
    this.#keep(
      game,
      `${winningTeam === undefined ? 'A draw' : `${winner ?? `Team ${winningTeam}`} won`} in ${rounds} rounds`,
    );
  }

  #keep(game: Game, text: string, more: Partial<Moment> = {}): void {
    const teams = this.#teams();
    const pieces = [...new Map([...game.mustered, ...game.units]).values()].map(
      (unit): Piece => ({
        ...unit,
        side: teams.indexOf(game.teamOf(unit)),
        fate: game.units.has(unit.id) ? undefined : game.destroyed.has(unit.id) ? 'destroyed' : 'gone',
      }),
    );
    const strength = teams.map(() => 0);
    for (const { side, fate, design, condition } of pieces) {
      const unseen = fate === 'gone' && side > 0 && game.isDoubleBlind;
      if (design.type !== 'crew' && (!fate || unseen)) strength[side] += condition.battleValue;
    }
    const drawn = { trails: this.#trails, volleys: this.#volleys, wounds: new Map() };
    this.moments.push({ ...this.#when, text, board: game.board, pieces, strength, ...drawn, ...more });
  }
}
