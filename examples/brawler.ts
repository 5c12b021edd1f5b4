// A whole bot: it closes with the nearest enemy, fires all that bears while it is cool, and kicks.
import { pathToFileURL } from 'node:url';
import type { Bot, Game, Order, Request, Unit } from 'hexlance';
import { connectToReferee, deploymentElevation, fieldOf, Mover, play, reachable, Seat, Traffic } from 'hexlance';

/** The orders that a unit might give, the best first. */
function ordersFor(game: Game, request: Request, unit: Unit): Order[] {
  const { board } = game;
  const { id, position, condition } = unit;
  const enemies = game.enemiesOf(unit);
  const traffic = new Traffic(unit, game.friendsOf(unit), enemies);
  if (request.phase === 'deployment') {
    return (request.zones.find((zone) => zone.unit === id)?.hexes ?? []).flatMap((hex) => {
      const elevation = deploymentElevation(board, unit.design, hex);
      if (elevation === undefined || traffic.barsStopping(hex, elevation)) return [];
      return { type: 'deploy', unit: id, hex, elevation, facing: board.facingToward(hex, board.centre) };
    });
  }
  if (request.phase === 'movement' && position) {
    const goals = enemies.length > 0 ? enemies.map((enemy) => enemy.position.hex) : [board.centre];
    const cost = ({ hex, facing }: { hex: number; facing: number }): number =>
      Math.min(...goals.map((goal) => board.distance(hex, goal) + (board.facingToward(hex, goal) === facing ? 0 : 2)));
    const stands = reachable(new Mover(fieldOf(game), game.placed(id), traffic));
    stands.sort((a, b) => Number(a.prone) - Number(b.prone) || cost(a) - cost(b));
    return stands.map((stand) => ({ type: 'move', unit: id, steps: stand.steps() }));
  }
  if (request.phase === 'firing' && position && (condition.heat.type === 'none' || condition.heat.level < 8)) {
    const { torsoFacing } = position;
    const bearing = request.shots.filter(
      (s) => s.unit === id && s.load === 0 && !s.flipped && s.facings & (1 << torsoFacing),
    );
    const volleys = enemies.map((enemy) => bearing.filter(({ target }) => target === enemy.id));
    volleys.sort((a, b) => b.length - a.length);
    return volleys.map((shots) => ({ type: 'fire', unit: id, torsoFacing, flipArms: false, shots }));
  }
  const kicks = request.blows.filter((option) => option.unit === id && option.blow.kind.endsWith('kick'));
  return kicks.map(({ blow }) => ({ type: 'strike', unit: id, blows: [blow] }));
}

export default function brawler(): Bot {
  return {
    name: 'brawler',
    decide(game, request, bans) {
      const [unit] = request.units;
      const orders = unit === undefined ? [] : ordersFor(game, request, game.unit(unit));
      // After a refusal we are asked again, and `bans` knows what not to repeat.
      const order = orders.find((candidate) => !bans.forbids(game, candidate)) ?? { type: 'pass', unit };
      return { order, candidates: orders.length + 1 };
    },
  };
}

// Run as a program, it takes the seat at HOST:PORT or ws://HOST:PORT.
if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href)
  console.log(await play(new Seat(brawler()), await connectToReferee(process.argv[2] ?? '127.0.0.1:2347')));
