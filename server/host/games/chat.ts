// Talk between players. It is never logged, and only a private message that cannot be delivered yet is stored.

import { roomOf } from '../../engine/players.ts';
import type { Chat, News } from '../../protocol/messages.ts';
import { hear } from '../../solver/advice/ladder.ts';
import { squeeze } from '../../world/text.ts';
import { type Id, playerNumber } from '../../world/world.ts';
import type { Context } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Presence } from '../core/player.ts';
import { isInLobby, isInWorld, type Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { wordTerms } from '../security/terms.ts';
import type { Listener } from './delivery.ts';
import { listenerFor, listenerOf, sendOrKeep } from './delivery.ts';

export interface Utterance {
  readonly channel: Chat['channel'];
  readonly listeners: readonly Listener[];
  readonly words: string;
  /** How the line opens for its speaker, and for everyone else: "You say," and "Ana says,". */
  readonly lead: readonly [own: string, theirs: string];
}

/** Those in the same room, or else in the lobby. */
export function withinEarshot({ context }: Exchange, { presence, entity }: Player): Listener[] {
  if (presence) return listenersIn(context, presence.running, roomOf(presence.running.game, entity));
  return [...context.players.values()].filter(isInLobby).map(listenerFor);
}

/** In a room, or else in the whole game. One who dozes or whose line has dropped is there, and one who left is not. */
export function listenersIn(context: Context, { id, game, present }: RunningGame, room?: Id): Listener[] {
  const listeners: Listener[] = [];
  for (const entity of room === undefined ? game.players : game.nonItemsIn(room)) {
    const player = present.get(entity);
    if (!player && !game.isPlayer(entity)) continue;
    const listener = player ? listenerFor(player) : listenerOf(context, playerNumber(entity));
    if (listener?.game === id) listeners.push(listener);
  }
  return listeners;
}

export function speak(exchange: Exchange, speaker: Player, utterance: Utterance): void {
  const objection = objectionTo(exchange, speaker);
  if (objection) return exchange.refuse(objection);
  broadcast(exchange, speaker, utterance);
  exchange.kind = exchange.text ? exchange.kind : 'chat';
  exchange.say(worded(utterance, utterance.lead[0]));
  exchange.attach({ chat: { channel: utterance.channel, speaker: speaker.account.name } });
}

export function saying(exchange: Exchange, speaker: Player, words: string): Utterance {
  return {
    channel: 'say',
    listeners: withinEarshot(exchange, speaker),
    words,
    lead: ['You say,', `${speaker.account.name} says,`],
  };
}

/** A `say` that the world answered. The room hears it too, but alone the text is exactly the world's own. */
export function overhear(exchange: Exchange, speaker: Player, words: string, listeners: readonly Listener[]): void {
  if (!words || listeners.every(({ player }) => player === speaker) || objectionTo(exchange, speaker)) return;
  const utterance = { ...saying(exchange, speaker, words), listeners };
  broadcast(exchange, speaker, utterance);
  exchange.say(worded(utterance, utterance.lead[0]));
}

/** Why a player may not address others just now. If they may, it counts against their rate. */
export function objectionTo({ batch, context }: Exchange, { account, chatRate }: Player): string | undefined {
  if (account.isMuted) {
    const mute = context.store.restrictions.on({ kind: 'mute', account: account.id });
    return `An admin has muted you, so nobody can hear you.${wordTerms(mute, batch.now)}`;
  }
  if (chatRate.waitMs(batch.uptimeMs) > 0)
    return `Nobody heard that: the limit on chat is ${context.limits.chatPerSecond} lines a second.`;
  chatRate.spend(batch.uptimeMs);
  batch.onUndo(() => chatRate.refund());
  return undefined;
}

function broadcast({ batch }: Exchange, speaker: Player, utterance: Utterance): void {
  const { id, name } = speaker.account;
  const text = `${worded(utterance, utterance.lead[1])}\n`;
  const message: News = { type: 'event', kind: 'chat', text, chat: { channel: utterance.channel, speaker: name } };
  const { presence } = speaker;
  const companions: Presence[] = [];
  for (const listener of utterance.listeners) {
    if (listener.id === id || listener.ignoring.includes(id)) continue;
    sendOrKeep(batch, listener, message);
    const theirs = listener.player?.presence;
    if (theirs && theirs.running === presence?.running) companions.push(theirs);
  }
  if (isInWorld(presence)) batch.afterCommit(() => hear(companions, presence, utterance.words));
}

/** Runs of spaces are closed up, or they could push words to the start of a wrapped line. */
function worded({ channel, words }: Utterance, lead: string): string {
  return channel === 'emote' ? `${lead} ${squeeze(words)}` : `${lead} "${squeeze(words)}"`;
}
