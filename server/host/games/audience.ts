// Who hears what.

import { markUnread } from '../../engine/journal.ts';
import { nameOf } from '../../engine/naming.ts';
import { finishOf, hasPartyFallen, winnerOf } from '../../engine/players.ts';
import type { LineOutput } from '../../interpreter/line-output.ts';
import { readingsOf } from '../../interpreter/onlookers.ts';
import { VERDICTS } from '../../narration/events.ts';
import { creditsText, endingText } from '../../narration/journal.ts';
import type { RichText } from '../../protocol/blocks.ts';
import { joined, richTextOf } from '../../protocol/blocks.ts';
import type { News } from '../../protocol/messages.ts';
import { type Id, NOBODY, playerNumber } from '../../world/world.ts';
import type { Batch } from '../core/batch.ts';
import type { Exchange } from '../core/exchange.ts';
import { news, notice, withState } from '../core/messages.ts';
import type { Player } from '../core/player.ts';
import { isInLobby } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import type { Session } from '../core/session.ts';
import { lobbyOf } from './lobby.ts';
import { recordWin } from './progress.ts';
import { playAgainAdvice, respawnAdvice } from './recap.ts';

export function tellEach(batch: Batch, players: Iterable<Player>, message: News, except?: Player): void {
  for (const player of players) if (player !== except) batch.send(player.session, message);
}

/** For news that changes a player's State by more than the game's own changes, such as a new code or a new game. */
export function sendWithState(batch: Batch, session: Session, message: News): void {
  batch.send(session, withState(message, batch.stateFor(session)));
}

/** Whether one player's words and doings are kept from another. */
export function isUnheard({ account }: Player, { ignoring }: Pick<Player, 'ignoring'>): boolean {
  return Boolean(account.isMuted) || ignoring.includes(account.id);
}

/**
 * The one way in which players hear of what happened in a game. Returns what the line's own player reads. If it came
 * of another player's line, `exchange` is theirs, so that they read it in its place in their reply.
 */
export function publishOutput(batch: Batch, running: RunningGame, output: LineOutput, exchange?: Exchange): RichText {
  const { game, present, pin } = running;
  if (output.warnings.length > 0)
    for (const warning of new Set(output.warnings)) batch.context.log.warn({ world: pin.worldId }, warning);
  if (output.hasTicked) batch.set(running, 'tickedAt', batch.uptimeMs);
  if (output.firstEntry !== undefined) {
    for (const member of game.players)
      if (!present.get(member)?.session.isOpen) markUnread(game, member, output.firstEntry);
  }
  const send: Send = (player, message) => {
    if (player.session !== exchange?.session) batch.send(player.session, message);
    else if (message.kind === 'notice') exchange.sendAfterwards(message);
    else exchange.write(richTextOf(message));
  };
  if (output.onlookerMessages.length > 0) showOnlookers(running, output, send);
  let own = output.richText;
  for (const { player, isFinale } of output.endings) {
    // A fall in the very step that ends the party's story needs no advice of its own.
    if (!isFinale && hasPartyFallen(game)) continue;
    const advice = isFinale ? announceEnding(batch, running, output, player, send) : `${respawnAdvice(game, player)}\n`;
    const reader = present.get(player);
    if (player === output.player) own = joined(own, advice);
    else if (reader) send(reader, news(advice));
  }
  return own;
}

type Send = (player: Player, message: News) => void;

/** A world can make a player's own words part of what they do, so mute and ignore cover all of it. */
function showOnlookers({ game, present }: RunningGame, output: LineOutput, send: Send): void {
  const { onlookerMessages } = output;
  const actor = present.get(onlookerMessages.find(({ by }) => by !== NOBODY)?.by ?? NOBODY);
  const messages = new Map<RichText, News>();
  let withoutActor: Map<Id, RichText> | undefined;
  for (const [entity, whole] of readingsOf(game, onlookerMessages)) {
    const player = present.get(entity);
    if (!player || entity === output.player) continue;
    const isSpared = actor !== undefined && actor !== player && isUnheard(actor, player);
    if (isSpared)
      withoutActor ??= readingsOf(
        game,
        onlookerMessages.filter(({ by }) => by === NOBODY),
      );
    const richText = isSpared ? withoutActor?.get(entity) : whole;
    if (!richText) continue;
    const message = messages.get(richText) ?? news(richText);
    messages.set(richText, message);
    send(player, message);
  }
}

/** Tells every member who is connected, and returns what follows the winner's own reading of the ending. */
function announceEnding(batch: Batch, running: RunningGame, output: LineOutput, winner: Id, send: Send): RichText {
  const { game, id, code, pin, isPublic } = running;
  const { context } = batch;
  const advice = playAgainAdvice(running);
  const name = nameOf(game, winner);
  const isWon = winnerOf(game) !== '';
  if (isWon) recordWin(batch, running);
  else context.store.games.closeToNewcomers(id);
  const ending = endingText(game);
  const [whole, verdict] = [
    news(ending),
    notice(
      `${name} has ${isWon ? 'won the game for you all!' : `ended the story for you all. ${VERDICTS[finishOf(game)?.outcome ?? 'ended']}`} ${advice}`,
    ),
  ];
  for (const member of game.players) {
    const player = member === winner ? undefined : context.players.get(playerNumber(member));
    if (!player) continue;
    if (player.account.currentGame === id) {
      const rest = output.endingLeftFor?.get(member);
      send(player, rest === undefined ? whole : news(endingText(game, rest)));
      // One who dozes is sent no States, and the ending is shown from one.
      send(player, player.presence ? verdict : withState(verdict, player.session.stateIn(running, member)));
      continue;
    }
    const suggestion = `join ${code}`;
    const summons = notice(
      `${name} has ${isWon ? 'won' : 'ended'} your game of ${pin.title}. Type ${suggestion} to read the ending.`,
    );
    if (!isPublic) send(player, { ...summons, suggestion });
    if (isInLobby(player) && player.session.peer.resumable)
      send(player, { ...news(''), lobby: lobbyOf(context, player) });
  }
  return joined(creditsText(game), `${isWon ? advice : respawnAdvice(game, winner)}\n`);
}
