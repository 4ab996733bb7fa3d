// Routes a piece of input: to a pending question, to the game, or to a server command.
import { nearestWord } from '../world/spelling.ts';
import { firstWord, plainLine } from '../world/text.ts';
import { joinWorld } from './admission.ts';
import type { ServerCommand } from './command.ts';
import type { Exchange } from './exchange.ts';
import { findListing, showLobby } from './lobby.ts';
import { isAdmin } from './moderation.ts';
import type { Input } from './peer.ts';
import { isDozing, type Player } from './player.ts';
import { playLine } from './playing.ts';
import { returnToGame } from './presence.ts';
import { answerRepeat } from './sequence.ts';
import type { Continuation } from './session.ts';
import { resume } from './sign-in/resume.ts';

export type Answerable = Exclude<Input, { type: 'half-close' }> | Continuation;

export function converse(exchange: Exchange, input: Answerable): void {
  const { maxLineBytes } = exchange.host.limits;
  if (input.type === 'continue') input.run(exchange);
  else if (input.type === 'resume') resume(exchange, input.token);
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
  if (player) player.activeAt = batch.now;
  if (question) question.answer(exchange, line);
  if (question || !player) return;

  if (isDozing(player)) {
    exchange.say('You wake up.');
    // A command that was meant for the game should not be run in the lobby instead.
    if (!returnToGame(exchange, player, 'briefly')) return;
  }
  const rest = player.presence ? playLine(exchange, player, player.presence, line) : line;
  if (rest !== undefined) runServerCommand(exchange, player, rest);
}

function runServerCommand(exchange: Exchange, player: Player, line: string): void {
  const { commands } = exchange.host;
  const [word, argument] = firstWord(line.replace(/^\//, ''));
  const command = commands.get(word.toLowerCase());
  if (!command) answerStrayLine(exchange, player, line, word.toLowerCase());
  else if (command.group === 'Admin' && !isAdmin(exchange, player)) exchange.refuse('Only an admin can do that.');
  else if (!suits(command, argument)) exchange.refuse(`Type it as: ${command.usage}\n${command.help}`);
  else command.run(exchange, player, argument);
}

function suits({ usage }: ServerCommand, argument: string): boolean {
  const [, parameters] = firstWord(usage);
  return parameters.startsWith('[') || Boolean(parameters) === Boolean(argument);
}

function answerStrayLine(exchange: Exchange, player: Player, line: string, word: string): void {
  const { host } = exchange;
  if (!player.presence) {
    if (['', 'look', 'l'].includes(word)) return showLobby(exchange, player);
    const [listing, ...others] = findListing(host, line);
    // A letter or two is more likely a game verb, typed out of habit, than the start of a world's name.
    if (listing && others.length === 0 && (line.length > 2 || /^\d+$/.test(line)))
      return joinWorld(exchange, player, listing);
  }
  const suggestion = nearestWord(word, host.commandWords);
  const advice = player.presence
    ? 'Type help for the list.'
    : "You are in the lobby: type a world's number to play it, worlds to list them, or help.";
  exchange.refuse(`${suggestion ? `Did you mean "${suggestion}"?` : 'That is not a server command.'} ${advice}`);
}
