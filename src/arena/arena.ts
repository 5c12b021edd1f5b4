import type { Battle } from '../files/battle.ts';
import { VERSION } from '../files/disk.ts';
import { type BoardMap, boardOf } from '../game/board.ts';
import { memo } from '../game/memo.ts';
import type { Chat } from '../game/messages.ts';
import {
  emptyUpdate,
  PROTOCOL_VERSION,
  type RefereeMessage,
  type Result,
  type SeatMessage,
  type Update,
} from '../game/messages.ts';
import { Random } from '../game/random.ts';
import type { Condition, Placement } from '../game/unit.ts';
import { rulesOf } from '../rules/rule-set.ts';
import { muster, teamOf } from './muster.ts';
import type { Roster } from './roster.ts';
import type { Auditor } from './rounds.ts';
import { type OpenTurn, Rounds } from './rounds.ts';
import { World } from './world.ts';

export const ROUND_LIMIT = 40;

/** One message object for each map, so that the referee and the seats in a process share its tables. */
const boardMessage = memo((map: BoardMap) => ({ type: 'board', ...map }) as const);

export interface ArenaOptions {
  seed: number;
  roundLimit?: number;
  auditor?: Auditor;
  /** Delivers a message to a player, who is a faction by its place in the scenario. */
  send(player: number, message: RefereeMessage): void;
}

/** The built-in referee. It speaks the protocol to each faction, and begins when all have said hello. */
export class Arena {
  readonly world: World;
  result?: Result;
  readonly #battle: Battle;
  readonly #send: ArenaOptions['send'];
  readonly #rounds: Rounds;
  readonly #game: Generator<OpenTurn, Result>;
  readonly #greeted = new Set<number>();
  readonly #told = new Map<number, { condition: Condition; placement: Placement }>();
  #open?: OpenTurn & { id: number; since: number };
  #requests = 0;

  /** Throws if the battle needs a rule that the arena lacks. */
  constructor(battle: Battle, roster: Roster, { seed, roundLimit = ROUND_LIMIT, auditor, send }: ArenaOptions) {
    const board = boardOf(boardMessage(battle.map));
    this.#battle = battle;
    this.#send = send;
    this.world = new World(board, rulesOf(battle.scenario), new Random(seed), muster(battle, board, roster));
    this.#rounds = new Rounds(this.world, auditor);
    this.#game = this.#rounds.play(roundLimit);
  }

  receive(player: number, message: SeatMessage): void {
    if (message.type === 'hello') this.#greet(player, message.protocol);
    else if (message.type === 'chat') this.#chat(player, message);
    else if (this.#open?.player === player && this.#open.id === message.request) this.#judge(this.#open, message);
  }

  #chat(speaker: number, { text, to }: Chat): void {
    const message = { type: 'chat', text: `${this.#battle.scenario.factions[speaker].name}: ${text}` } as const;
    if (to === undefined) this.#broadcast(message);
    else if (this.#greeted.has(to)) this.#send(to, message);
  }

  #greet(player: number, protocol: number): void {
    if (protocol !== PROTOCOL_VERSION) {
      this.#send(player, {
        type: 'failure',
        text: `The arena speaks version ${PROTOCOL_VERSION} of the protocol, but got version ${protocol}`,
      });
      return;
    }
    if (this.#greeted.has(player)) return;
    this.#greeted.add(player);
    this.#send(player, {
      type: 'welcome',
      protocol,
      engine: 'arena',
      release: VERSION,
      ruleSet: this.world.rules.name,
      player,
    });
    const { factions } = this.#battle.scenario;
    if (this.#greeted.size < factions.length) return;
    this.#broadcast(boardMessage(this.#battle.map));
    const opening = this.#changes();
    opening.players = factions.map(({ name }, id) => ({ id, name, team: teamOf(factions, id) }));
    opening.sheets = this.world.units.map(({ id, owner, gunnery, piloting, design }) => ({
      unit: id,
      owner,
      gunnery,
      piloting,
      design,
    }));
    this.#broadcast({ type: 'update', ...opening });
    this.#advance();
  }

  #judge(open: OpenTurn & { id: number; since: number }, { order, request }: SeatMessage & { type: 'answer' }): void {
    const elapsedMs = performance.now() - open.since;
    const objection = open.obey(order);
    this.#send(
      open.player,
      objection ? { type: 'refusal', request, ...objection } : { type: 'accepted', request, elapsedMs },
    );
    if (!objection) this.#advance();
  }

  #advance(): void {
    // The last volley of a phase is told before the phase ends, or no one would hear of it.
    const declared = { ...emptyUpdate(this.world.round, 'firing'), declarations: this.#rounds.declarations.splice(0) };
    if (declared.declarations.length > 0) this.#broadcast({ type: 'update', ...declared });
    const next = this.#game.next();
    this.#broadcast({ type: 'update', ...this.#changes() });
    if (next.done) {
      this.#open = undefined;
      this.result = next.value;
      this.#broadcast({ type: 'result', ...next.value });
      return;
    }
    this.#open = { ...next.value, id: ++this.#requests, since: performance.now() };
    this.#send(this.#open.player, { type: 'request', id: this.#open.id, ...this.#open.request });
  }

  #changes(): Update {
    const update = emptyUpdate(this.world.round, this.#rounds.phase);
    update.ground = this.world.groundChanges.splice(0);
    for (const { id: unit, condition, position, done, canFall, destroyed, fled } of this.world.units) {
      const told = this.#told.get(unit);
      if (destroyed) {
        if (this.#told.delete(unit)) update.removals.push({ unit, destroyed: !fled });
        continue;
      }
      const placement = { unit, position, done, canFall };
      if (told?.condition !== condition) update.conditions.push(condition);
      const was = told?.placement;
      if (!was || was.position !== position || was.done !== done || was.canFall !== canFall)
        update.placements.push(placement);
      this.#told.set(unit, { condition, placement });
    }
    return update;
  }

  #broadcast(message: RefereeMessage): void {
    for (const player of this.#greeted) this.#send(player, message);
  }
}
