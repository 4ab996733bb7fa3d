// Who has a story's keyboard. With no driver anyone may type, and with one the others' lines are suggestions.

import { nameOf } from '../../../engine/naming.ts';
import { fold, squeeze } from '../../../world/text.ts';
import type { Id } from '../../../world/world.ts';
import type { Batch } from '../../core/batch.ts';
import type { Exchange } from '../../core/exchange.ts';
import { news } from '../../core/messages.ts';
import type { Player } from '../../core/player.ts';
import type { RunningGame } from '../../core/running-game.ts';
import { isUnheard, sendWithState } from '../audience.ts';
import { listenersIn, objectionTo, speak } from '../chat.ts';
import { driverOf, setDriver } from './records.ts';

/** Each player's latest suggestion, the newest last. Like chat, they are never stored. */
export type Suggestions = Map<Id, string>;

const LONGEST_SUGGESTION = 200;

export function drive(
  exchange: Exchange,
  player: Player,
  running: RunningGame,
  suggestions: Suggestions,
  typed: string,
): void {
  const { batch } = exchange;
  const game = batch.edit(running);
  const current = driverOf(game);
  if (!typed) {
    const who = current ? `${nameOf(game, current)} has the keyboard.` : 'Anyone may type.';
    return exchange.say(`${who} Type /drive NAME to give it to one player, or /drive all to share it.`);
  }
  const isShared = fold(typed) === 'all';
  const named = [...running.present.values()].find(({ account }) => fold(account.name) === fold(typed));
  const driver = isShared ? undefined : (named ?? (fold(typed) === 'me' ? player : undefined));
  if (!isShared && !driver) return exchange.refuse(`No player called "${typed}" is awake in this game.`);
  const objection = objectionTo(exchange, player);
  if (objection) return exchange.refuse(objection);

  setDriver(game, driver?.entity);
  for (const suggester of [...suggestions.keys()]) batch.setEntry(suggestions, suggester, undefined);
  const outcome = driver
    ? `gives ${driver.account.name} the keyboard. The others' lines are now suggestions, which ${driver.account.name} can take up with /accept. Type /drive all to end that.`
    : 'shares the keyboard, so anyone may type.';
  const told = `${player.account.name} ${outcome}`;
  exchange.say(told);
  tellWithState(batch, running, told, player.entity);
}

/** For a player who has fallen asleep. */
export function letGo(batch: Batch, running: RunningGame, entity: Id): void {
  const game = batch.edit(running);
  if (driverOf(game) !== entity) return;
  setDriver(game, undefined);
  tellWithState(batch, running, `${nameOf(game, entity)} has let go of the keyboard, so anyone may type.`, entity);
}

function tellWithState(batch: Batch, { present }: RunningGame, text: string, except: Id): void {
  for (const [entity, { session }] of present) if (entity !== except) sendWithState(batch, session, news(`${text}\n`));
}

/** A suggestion is chat, so mutes, ignoring and the limit on chat all hold for it. */
export function suggest(
  exchange: Exchange,
  player: Player,
  running: RunningGame,
  suggestions: Suggestions,
  line: string,
): void {
  const { batch, context } = exchange;
  const words = squeeze(line).slice(0, LONGEST_SUGGESTION) || ' ';
  const lead = ['You suggest', `${player.account.name} suggests`] as const;
  speak(exchange, player, { channel: 'say', listeners: listenersIn(context, running), words, lead });
  const driver = running.present.get(driverOf(running.game) ?? '');
  if (!exchange.ok || !driver || isUnheard(player, driver)) return;
  batch.setEntry(suggestions, player.entity, undefined);
  batch.setEntry(suggestions, player.entity, words.trim());
  sendWithState(batch, driver.session, news(''));
}

/** Takes the latest suggestion, or that of the player who is named. With none, the driver is told so. */
export function takeSuggestion(
  exchange: Exchange,
  { game }: RunningGame,
  suggestions: Suggestions,
  name: string,
): string | undefined {
  const [suggester, line] = [...suggestions].findLast(([by]) => !name || fold(nameOf(game, by)) === fold(name)) ?? [];
  if (suggester) exchange.batch.setEntry(suggestions, suggester, undefined);
  else exchange.refuse(`There is no suggestion${name && ` from "${name}"`} to accept.`);
  return line;
}
