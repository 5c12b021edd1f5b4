import { ArenaTable } from '../../src/arena/serve.ts';
import { Hexlance } from '../../src/bot/hexlance.ts';
import { assemble } from '../../src/files/assemble.ts';
import { parseScenario } from '../../src/files/scenario-file.ts';
import { Grid } from '../../src/game/hex.ts';
import { Seat } from '../../src/seat/seat.ts';
import { FAST, roster, scenarioText } from './games.ts';

export const idle = {
  name: 'idle',
  decide: (_, request) => ({ order: { type: 'pass', unit: request.units[0] }, candidates: 1 }),
};

/** `paint(column, row)` counts from 1, and gives a hex's terrain as in a board file, or its level, or both in a list. */
export function boardOf(paint = () => '', width = 16, height = 17) {
  const grid = new Grid(width, height);
  const hexes = Array.from({ length: grid.size }, (_, hex) => {
    const parts = [paint(grid.column(hex) + 1, grid.row(hex) + 1) || ''].flat();
    const items = parts.flatMap((part) => (typeof part === 'string' && part ? part.split(';') : []));
    const terrain = items
      .map((item) => item.split(':'))
      .map(([kind, level, exits]) => ({ kind, level: Number(level), exits: exits && Number(exits) }));
    return { level: parts.find(Number.isInteger) ?? 0, terrain, theme: '' };
  });
  return { width, height, roadsExitToPavement: true, hexes };
}

export const building = (strength, floors = 1) =>
  `building:2;bldg_cf:${strength};bldg_elev:${floors};bldg_basement_type:1`;

/** Blue is ours, and starts south. Units are as for `scenarioText`. */
export function battleOn(board, blue, red, extra = '') {
  const sheets = [{ board, rotated: false }];
  return {
    scenario: parseScenario(scenarioText(blue, red) + extra, 'test.mms'),
    folder: '.',
    sheets,
    map: assemble(sheets, 1, 1),
  };
}

/** A seat that keeps each order with the unit as it then stood, and hears `chat` from a teammate before its first turn. */
export class Witness extends Seat {
  turns = [];
  said = [];
  #chat;

  constructor({
    chat = [],
    instructions,
    weights = FAST.weights,
    effort = 'normal',
    bot = new Hexlance(weights, effort, instructions),
  } = {}) {
    super(bot);
    this.#chat = chat;
  }

  receive(message, send) {
    if (message.type === 'request' && this.#chat.length > 0) {
      const { players, player, team } = this.game;
      players.set(99, { id: 99, name: 'Ally', team });
      for (const line of this.#chat.splice(0))
        super.receive({ type: 'chat', text: `Ally: ${players.get(player).name}: ${line}` }, (reply) =>
          this.said.push(reply.text),
        );
      players.delete(99);
    }
    super.receive(message, (reply) => {
      if (reply.type === 'chat') this.said.push(reply.text);
      else
        this.turns.push({
          round: this.game.round,
          order: reply.order,
          request: message,
          units: new Map([...this.game.units].map(([id, unit]) => [id, { ...unit }])),
        });
      send(reply);
    });
  }

  ordersOf(type, unit) {
    return this.turns.filter(({ order }) => order.type === type && (unit === undefined || order.unit === unit));
  }

  /** Where a unit stood as each of its moves began, as [column, row] from 1. */
  track(unit) {
    const { board } = this.game;
    return this.ordersOf('move', unit)
      .map(({ units }) => units.get(unit).position.hex)
      .map((hex) => [board.column(hex) + 1, board.row(hex) + 1]);
  }
}

/** Plays a battle in the arena, and gives our seat. `prepare` may first change the referee's units. */
export function playOut(battle, { rounds = 10, seed = 1, enemy = idle, prepare, ...ours } = {}) {
  const table = new ArenaTable(battle, roster, { seed, roundLimit: rounds });
  prepare?.(table.arena.world.units);
  const seat = new Witness(ours);
  for (let faction = 1; faction < battle.scenario.factions.length; faction++) table.seat(faction, new Seat(enemy));
  table.seat(0, seat);
  return seat;
}
