import type { Bot } from '../bot/decision.ts';
import type { Game } from '../game/game.ts';
import type { Order } from '../game/orders.ts';
import type { Request } from '../game/request.ts';

/** The same bot, with someone to see each order that it gives. */
export function watched(bot: Bot, see: (game: Game, request: Request, order: Order) => void): Bot {
  const decide: Bot['decide'] = (game, request, bans, watch) => {
    const decision = bot.decide(game, request, bans, watch);
    if (decision) see(game, request, decision.order);
    return decision;
  };
  return { name: bot.name, decide, hear: bot.hear?.bind(bot) };
}
