// How the lists that `options` gives read, for a player who has no buttons.

import type { Option } from '../protocol/options.ts';
import { appendTo } from '../world/collections.ts';
import { listOf } from '../world/text.ts';
import { MOST_NAMES } from './company.ts';
import { runTogether } from './help.ts';
import { asLines } from './views.ts';

export const OPTIONS_COMMAND = {
  usage: 'options [THING]',
  help: 'List all that you can name here, or what you could try with one thing. It takes no time.',
};

export function namesText(options: readonly Option[]): string {
  return asLines(['Type options and one of these:', ...runTogether(options.map(({ label }) => label))]);
}

/** Those that differ only in their second thing share a line. */
export function optionsText(options: readonly Option[]): string {
  const isPair = ({ command, other }: Option): boolean => other !== undefined && command.endsWith(other);
  const others = new Map<string, string[]>();
  for (const { command, other = '' } of options.filter(isPair))
    appendTo(others, command.slice(0, -other.length), other);
  const alone = options.flatMap((option) => (isPair(option) ? [] : option.command.replace(/ $/, ' ...')));
  const paired = [...others].map(([start, names]) => `  ${start}${listOf(names, 'or', MOST_NAMES)}`);
  return asLines(['You could try:', ...runTogether(alone), ...paired]);
}
