// The commands that are not the game's own, such as `save`: how a server and a lone player both read and explain them.

import { type HelpLayout, helpText, topicText } from '../narration/help.ts';
import { wordRemark } from '../narration/remarks.ts';
import type { ParseContext, Request } from '../parser/meaning.ts';
import { readRequest } from '../parser/requests.ts';
import { firstWord } from '../world/text.ts';
import type { World } from '../world/world.ts';

export type { Request } from '../parser/meaning.ts';
export { readRequest, SERVER_COMMANDS } from '../parser/requests.ts';
export { emoteOf, gesture } from '../parser/socials.ts';

export interface OuterCommand {
  /** How it is typed. The first word is its name, and a command with no more takes no argument. */
  readonly usage: string;
  readonly help: string;
}

export const nameOfCommand = ({ usage }: OuterCommand): string => firstWord(usage)[0];

export const parametersOf = ({ usage }: OuterCommand): string => firstWord(usage)[1];

export function byName<Command extends OuterCommand>(commands: readonly Command[]): ReadonlyMap<string, Command> {
  return new Map(commands.map((command) => [nameOfCommand(command), command]));
}

/** What a command says where there is no server, if it is none that the program there answers itself. */
export function withoutServer(
  context: ParseContext,
  { name, argument, alone }: Request,
): { ok: boolean; text: string } {
  if (name === 'help') return { ok: true, text: helpText(context.game.world, argument) };
  const answer = alone && wordRemark(context, alone);
  if (answer) return { ok: !answer.isRefusal, text: `${answer.text}\n` };
  return { ok: false, text: `"${name}" needs a server, so it does nothing here. Type help for what does.\n` };
}

export function suits(command: OuterCommand, argument: string): boolean {
  const parameters = parametersOf(command);
  return parameters.startsWith('[') || Boolean(parameters) === Boolean(argument);
}

export const explanationOf = ({ usage, help }: OuterCommand): string => `${usage}: ${help}\n`;

/** What `help` says of a topic or, with none, of the game. Outside a game it knows no verbs. */
export function helpFor(
  topic: string,
  commands: ReadonlyMap<string, OuterCommand>,
  world?: World,
  layout?: HelpLayout,
): string | undefined {
  const { name, argument: more } = readRequest(topic);
  const command = more ? undefined : commands.get(name);
  if (command && name !== 'help') return explanationOf(command);
  return world ? helpText(world, topic, layout) : topicText(name === 'help' ? 'topics' : topic);
}
