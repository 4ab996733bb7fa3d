// An admin looks in on a game. Its players are always told, and nothing that they say is shown.

import { journalText } from '../../narration/journal.ts';
import { flattened } from '../../protocol/blocks.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import { notice } from '../core/messages.ts';
import type { RunningGame } from '../core/running-game.ts';
import { type Actor, done, type Operation, refused } from './operation.ts';

/** An admin whose page has not asked for this long has stopped looking, so the next look is told of afresh. */
const LOOK_LAPSES_MS = 60_000;

export const NOBODY_AWAKE = 'Nobody is awake in that game.';

/** Finds a running game by its code, or by the name of somebody who is awake in it. */
export function gameInPlay({ store, running, players }: Context, typed: string): RunningGame | undefined {
  const game = running.get(store.games.byCode(typed.toUpperCase())?.id ?? 0);
  return game?.present.size ? game : players.get(store.accounts.byName(typed)?.id ?? 0)?.presence?.running;
}

export function isLookingIn({ uptimeMs }: Batch, { name }: Actor, { looks }: RunningGame): boolean {
  return uptimeMs - (looks.get(name)?.at ?? Number.NEGATIVE_INFINITY) < LOOK_LAPSES_MS;
}

/** Tells whoever has not been told of this look, such as those who have come in since it began. */
export function keepLookingIn(batch: Batch, actor: Actor, running: RunningGame): void {
  const told = isLookingIn(batch, actor, running) ? running.looks.get(actor.name)?.told : undefined;
  const message = notice(
    `${actor.name}, an admin, is looking in on this game, and sees its map and journal but no chat.`,
  );
  for (const [entity, { session, account }] of running.present) {
    if (!told?.has(entity) && account.id !== actor.id) batch.send(session, message);
  }
  // A player whose line has dropped has not been told.
  const listening = [...running.present].filter(([, { session }]) => session.isOpen).map(([entity]) => entity);
  batch.setEntry(running.looks, actor.name, { at: batch.uptimeMs, told: new Set(listening) });
}

export const lookIn: Operation<'game'> = {
  name: 'look-in',
  parameters: ['game'],
  help: "See where a game's players are, and its journal. Name its code, or a player in it. They are told.",
  who: 'admin',
  run(batch, actor, args) {
    const running = gameInPlay(batch.context, args.game);
    if (!running) return refused(`${NOBODY_AWAKE} Name a game's code, or a player who is awake in one.`);
    keepLookingIn(batch, actor, running);
    const { kind, present, pin, code } = running;
    const places = [...present].map(
      ([entity, { account }]) => `  ${account.name}: ${kind.progress(running, entity).roomName}`,
    );
    const lines = [
      `${pin.title} (${code}):`,
      ...places,
      flattened(journalText(kind.overlook(running).journal)).trimEnd(),
    ];
    return done(lines.join('\n'), { game: `${code} (${pin.worldId})` });
  },
};
