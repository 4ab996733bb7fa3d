// Routes a piece of input: to a pending question, to the game, or to a server command.

import { emoteOf, gesture, type Request, readRequest, SERVER_COMMANDS, suits } from '../interpreter/outer-commands.ts';
import { likelySlipFor } from '../world/spelling.ts';
import { plainLine } from '../world/text.ts';
import { resume, resumeIfSignedIn } from './accounts/resume.ts';
import { COMMANDS } from './commands/index.ts';
import { recover } from './commands/recover.ts';
import { emote } from './commands/talk.ts';
import type { Exchange } from './core/exchange.ts';
import type { Handover } from './core/game-kind.ts';
import { isDozing, type Player } from './core/player.ts';
import { answerRepeat } from './core/sequence.ts';
import type { Answerable } from './core/session.ts';
import { joinWorld } from './games/admission.ts';
import { signOut } from './games/departure.ts';
import { discardToUndo } from './games/discarding.ts';
import { remindOfLobby } from './games/lobby.ts';
import { returnToGame } from './games/presence.ts';
import { findListing } from './games/world-list.ts';

export function route(exchange: Exchange, input: Answerable): void {
  const { maxLineBytes } = exchange.context.limits;
  const { batch, session } = exchange;
  if (input.type === 'line' && input.nextToken !== session.nextToken) batch.set(session, 'nextToken', input.nextToken);
  if (input.type === 'resume') resume(exchange, input);
  else if (resumeIfSignedIn(exchange)) return;
  else if (input.type === 'continue') input.run(exchange);
  else if (input.type === 'end-of-file') exchange.refuse("\nUse 'quit' to exit.");
  else if (answerRepeat(exchange)) return;
  else if (input.type === 'line' && Buffer.byteLength(input.text) <= maxLineBytes)
    hear(exchange, plainLine(input.text).trim());
  else
    exchange.refuse(
      `That line was discarded: it is longer than the limit of ${maxLineBytes.toLocaleString('en')} bytes.`,
    );
}

function hear(exchange: Exchange, line: string): void {
  const { session, batch } = exchange;
  const { question, player } = session;
  if (player) player.activeAt = batch.uptimeMs;
  if (question) question.answer(exchange, line);
  if (question || !player) return;

  if (isDozing(player)) {
    exchange.say('You wake up.');
    // A command that was meant for the game should not be run in the lobby instead.
    if (!returnToGame(exchange, player, 'briefly')) return;
  }
  const discard = player.lastDiscard && /^\/?undo$/i.test(line) && discardToUndo(player, batch.uptimeMs);
  if (discard) return recover.run(exchange, player, `${discard}`);
  const { presence } = player;
  const { request, quit }: Handover = presence
    ? presence.running.kind.play(exchange, player, presence, line)
    : { request: readRequest(line) };
  if (quit) signOut(exchange, player);
  if (request) runServerCommand(exchange, player, request);
  exchange.opensQuestion = session.question !== undefined;
}

function runServerCommand(exchange: Exchange, player: Player, request: Request): void {
  const command = COMMANDS.get(request.name);
  const objection = command?.whyForbidden?.(exchange.context, player);
  if (!command) answerStrayLine(exchange, player, request);
  else if (objection) exchange.refuse(objection);
  else if (!suits(command, request.argument)) exchange.refuse(`Type it as: ${command.usage}\n${command.help}`);
  else command.run(exchange, player, request.argument);
}

function answerStrayLine(exchange: Exchange, player: Player, { name, argument }: Request): void {
  const { context } = exchange;
  if (!player.presence) {
    if (['', 'look', 'l'].includes(name)) return remindOfLobby(exchange, player);
    const line = `${name} ${argument}`.trim();
    const [listing, ...others] = findListing(context, line);
    // A letter or two is more likely a game verb, typed out of habit, than the start of a world's name.
    if (listing && others.length === 0 && (line.length > 2 || /^\d+$/.test(line)))
      return joinWorld(exchange, player, listing);
  }
  // No game has read it, so a gesture can only be to another player.
  const target = argument ? context.store.accounts.byName(argument.replace(/^(?:to|at|with|for) /i, ''))?.name : '';
  const doing = target !== undefined && gesture(name, target);
  if (doing) return emote.run(exchange, player, emoteOf(doing));
  const suggestion = likelySlipFor(name, SERVER_COMMANDS);
  const advice = player.presence
    ? 'Type help for the list.'
    : "You are in the lobby: type a world's number to play it, worlds to list them, or help.";
  exchange.refuse(`${suggestion ? `Did you mean "${suggestion}"?` : 'That is not a server command.'} ${advice}`);
}
