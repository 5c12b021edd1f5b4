// Times the same 12 v 12 moves with C3 linked and unlinked. Usage: npm run bench:networks
import { generateBoard } from '../../dist/arena/board-generator.js';
import { Bans } from '../../dist/bot/bans.js';
import { assemble } from '../../dist/files/assemble.js';
import { parseScenario } from '../../dist/files/scenario-file.js';
import { ArenaTable, Hexlance, Roster, readWeights, Seat } from '../../dist/index.js';

const UNITS = 12;
const REPEATS = 7;

const force = (side, facing, row) =>
  Array.from({ length: UNITS }, (_, n) => `Unit_${side}_${n + 1}=Griffin GRF-1N,${side},4,5,${facing},${n + 3},${row}`);
const text = [
  'MMSVersion=1',
  'Maps=generated',
  'Factions=Blue,Red',
  ...force('Blue', 'N', 15),
  ...force('Red', 'S', 3),
].join('\n');
const idle = { name: 'idle', decide: (_, { units }) => ({ order: { type: 'pass', unit: units[0] }, candidates: 1 }) };

/** Milliseconds to plan a move for each of our units, on a board that no one has looked at yet. */
function timeMoves(linked) {
  const sheets = [{ board: generateBoard(1), rotated: false }];
  const battle = { scenario: parseScenario(text, 'companies'), folder: '.', sheets, map: assemble(sheets, 1, 1) };
  const table = new ArenaTable(battle, new Roster(), { seed: 1, roundLimit: 1 });
  const seat = new Seat(idle);
  table.seat(1, new Seat(idle));
  table.seat(0, seat);
  const { game } = seat;
  game.phase = 'movement';
  for (const unit of game.onBoard()) {
    unit.done = false;
    unit.condition = { ...unit.condition, network: linked ? `C3.${unit.owner}` : undefined };
  }
  const bot = new Hexlance(readWeights());
  const started = performance.now();
  for (let unit = 0; unit < UNITS; unit++)
    bot.decide(game, { id: unit, phase: 'movement', units: [unit], zones: [], shots: [], blows: [] }, new Bans());
  return (performance.now() - started) / UNITS;
}

const runs = Array.from({ length: REPEATS }, () => [timeMoves(false), timeMoves(true)]);
const [alone, linked] = [0, 1].map((side) => runs.map((run) => run[side]).sort((a, b) => a - b)[REPEATS >> 1]);
console.log(
  `A move: ${alone.toFixed(1)} ms unlinked, ${linked.toFixed(1)} ms linked: ${(linked / alone).toFixed(2)} times`,
);
