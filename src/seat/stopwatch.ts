import type { Watch } from '../bot/decision.ts';
import type { Order } from '../game/orders.ts';

/** Far above what any decision takes, so that only a fault or a starved machine meets it. */
export const DEADLINE_MS = 5000;

/** Times one decision, and keeps the best order that the planner has offered. */
export class Stopwatch implements Watch {
  offered?: Order;
  /** The planner was told that its time was up. */
  overran = false;
  readonly #deadline: number;

  constructor(ms: number) {
    this.#deadline = performance.now() + ms;
  }

  isUp(): boolean {
    this.overran ||= performance.now() >= this.#deadline;
    return this.overran;
  }

  offer(order: Order): void {
    this.offered = order;
  }
}
