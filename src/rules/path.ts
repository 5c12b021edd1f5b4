import type { Objection, Step } from '../game/orders.ts';
import type { Mover, Obstacle } from './mover.ts';
import type { Stand } from './stand.ts';

const MOST_STEPS = 200;

const TEXTS: Record<Obstacle, string> = {
  terrain: 'The terrain does not allow the step',
  cost: 'The unit cannot afford the step',
  occupied: 'Another unit is in the way',
};

/** Follows a move order, and gives the stand after each step or else the first objection. A ram's last step is not for this. */
export function follow(mover: Mover, steps: readonly Step[], stops = true): Stand[] | Objection {
  if (steps.length > MOST_STEPS || steps.lastIndexOf('jump') > 0) {
    return { reason: 'malformed', text: 'The path is too long, or jumps after its start' };
  }
  const stands: Stand[] = [];
  let at = mover.start;
  for (const [element, step] of steps.entries()) {
    if (step.startsWith('shift') && (!mover.canShift || at.gait === 'jump')) {
      return { reason: 'malformed', element, text: 'The unit cannot shift sideways' };
    }
    const next = take(mover, at, step);
    if (typeof next === 'string') return { reason: next, element, text: TEXTS[next] };
    at = next;
    stands.push(at);
  }
  const reason = stops ? mover.whyNotStop(at) : undefined;
  return reason ? { reason, element: steps.length - 1, text: 'The move may not end in that hex' } : stands;
}

function take(mover: Mover, at: Stand, step: Step): Stand | Obstacle {
  switch (step) {
    case 'left':
    case 'right':
      return mover.turn(at, step === 'left' ? -1 : 1);
    case 'jump':
      return mover.takeOff();
    case 'charge':
    case 'death_from_above':
    case 'flee':
    case 'unload':
    case 'accelerate':
    case 'hover':
    case 'shake_off':
      return 'cost';
    case 'get_up':
      return mover.getUp(at);
    case 'go_prone':
      return mover.goProne(at);
    case 'climb_on':
    case 'climb_off':
      return Object.assign(at.onward(undefined), { climbs: step === 'climb_on' });
    default:
      if (at.gait !== 'jump') return mover.walk(at, step, at.climbs);
      return step === 'forward' ? mover.fly(at, at.facing, at.climbs) : 'cost';
  }
}
