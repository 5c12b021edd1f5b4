import type { Board } from '../../game/board.ts';
import { upTo } from '../../game/collections.ts';
import type { Hex } from '../../game/hex.ts';
import type { Random } from '../../game/random.ts';
import { type Gait, type Position, restingAt, type Unit } from '../../game/unit.ts';
import type { Pose } from '../../megamek/control.ts';
import { deploymentElevation } from '../../rules/deployment.ts';

/** A random position among some hexes. Absent if the unit can stand in none. */
export function positionAmong(board: Board, unit: Unit, hexes: readonly Hex[], random: Random): Position | undefined {
  for (let attempt = 0; attempt < 50 && hexes.length > 0; attempt++) {
    const hex = random.pick(hexes);
    const ground = deploymentElevation(board, unit.design, hex);
    if (ground === undefined) continue;
    const { bridge, bridge_elev, building, bldg_elev } = board.terrain;
    const onRoof = building[hex] > 0 && unit.design.type !== 'vehicle' && random.below(2) === 0;
    const elevation = bridge[hex] ? bridge_elev[hex] : onRoof ? bldg_elev[hex] : ground;
    return {
      ...restingAt(hex, random.below(6), elevation),
      prone: unit.design.type === 'mek' && random.below(8) === 0,
    };
  }
  return undefined;
}

/** As if it had moved there this round. */
export function afterMoving({ condition }: Unit, position: Position, random: Random): Position {
  const gait = random.pick<Gait>(['still', 'walk', 'run', condition.jump > 0 ? 'jump' : 'walk']);
  const most = { still: 0, walk: condition.walk, run: condition.run, jump: condition.jump, skid: 0 }[gait];
  const hexesMoved = most === 0 ? 0 : 1 + random.below(most);
  return { ...position, gait: most === 0 ? 'still' : gait, hexesMoved, mpUsed: hexesMoved };
}

export function hexesWithin(board: Board, centre: Hex, nearest: number, farthest: number): Hex[] {
  return upTo(board.size).filter(
    (hex) => board.distance(centre, hex) >= nearest && board.distance(centre, hex) <= farthest,
  );
}

/** Half of all poses are cool and unhurt. The rest take real damage, with whatever critical hits it brings. */
export function poseOf(unit: Unit, position: Position, random: Random, hurt: boolean): Pose {
  const { design, condition } = unit;
  const soft = [...condition.locations.entries()].flatMap(([location, state]) =>
    state.type === 'intact' && state.structure > 3 ? [{ location, ...state }] : [],
  );
  const wounds = upTo(hurt && soft.length > 0 ? random.below(4) : 0).map(() => {
    const { location, armor, structure } = random.pick(soft);
    return { location, rear: false, points: 1 + random.below(armor + structure - 1) + (random.below(2) * armor) / 2 };
  });
  return {
    unit: unit.id,
    position,
    heat: hurt && design.tracksHeat ? random.below(2) * random.below(26) : 0,
    wounds: wounds.map((wound) => ({ ...wound, points: Math.floor(wound.points) })),
  };
}
