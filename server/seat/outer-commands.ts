// The commands that are not the game's own, such as `save`: how a server and a lone player both read and explain them.
import { type HelpLayout, helpText, topicText } from '../voice/help.ts';
import { firstWord } from '../world/text.ts';
import type { World } from '../world/world.ts';

export { isNewWord } from '../parser/released.ts';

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

/** The name that a line begins with, in lower case and without its slash, and the argument. */
export function splitCommand(line: string): [name: string, argument: string] {
  const [word, argument] = firstWord(line.replace(/^\//, ''));
  return [word.toLowerCase(), argument];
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
  const [name, more] = splitCommand(topic);
  const command = more ? undefined : commands.get(name);
  if (command && name !== 'help') return explanationOf(command);
  return world ? helpText(world, topic, layout) : topicText(name === 'help' ? 'topics' : topic);
}
