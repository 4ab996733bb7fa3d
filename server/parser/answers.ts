// Decides whether a line answers the question that was just asked.
import { fold } from '../world/text.ts';
import { makesSense } from './chain.ts';
import { withoutArticle } from './nouns.ts';
import { indexFor } from './ordinals.ts';
import { parseCommand } from './parse.ts';
import type { Choice, Problem, Speaker } from './reading.ts';

/** The command that the answer completes, or nothing if the line is a new command. */
export function answer(speaker: Speaker, question: Problem, line: string): string | undefined {
  if (question.type === 'ambiguous') {
    const typed = fold(line);
    const part = withoutArticle(typed);
    const { among, choices } = question;
    const exact = choices.filter(({ name }) => fold(name) === typed || fold(name) === part);
    // "n" is part of "iron key", but it is far likelier to mean north. A command must at least begin a word.
    const fragment = isCommand(speaker, line) ? ` ${part}` : part;
    const fits = (name: string): boolean =>
      among === 'things' || among === 'rooms' ? ` ${name}`.includes(fragment) : name.startsWith(part);
    const matches = exact.length > 0 ? exact : choices.filter(({ name }) => fits(fold(name)));
    if (matches.length === 1) return matches[0]?.line;
    if (isCommand(speaker, line)) return undefined;
    return (
      chosenLoosely(choices, part)?.line ?? (among === 'things' ? withoutChoosing(speaker, choices, part) : undefined)
    );
  }
  if (question.type !== 'missing') return undefined;

  const completed = `${question.before} ${line}`;
  const asAnswer = parseCommand(speaker, completed);
  if (!asAnswer.expansion && asAnswer.problem?.type !== 'missing' && !makesSense(speaker, asAnswer)) return undefined;
  // With no choices to go by, only a whole name outranks a command.
  const isWholeName = speaker.game.world.thingByName.has(fold(line));
  return isWholeName || !isCommand(speaker, line) ? completed : undefined;
}

/** "2", "the first one", "the oak one", or "rusty key" for the rusty iron key. */
function chosenLoosely(choices: readonly Choice[], typed: string): Choice | undefined {
  const words = typed.replace(/^(?:number |#)| one\b|[.!]$/g, '').split(' ');
  const fitting = choices.filter(({ name }) => words.every((word) => ` ${fold(name)}`.includes(` ${word}`)));
  if (fitting.length === 1) return fitting[0];
  const index = words.length === 1 ? indexFor(words[0] ?? '') : undefined;
  return index === undefined ? undefined : choices.at(index);
}

/** "either" is the first thing, and "both" a list of them all, where the command takes one. */
function withoutChoosing(speaker: Speaker, choices: readonly Choice[], typed: string): string | undefined {
  const word = typed.replace(/ (?:one|of them)\b|[.!]$/g, '');
  const [first] = choices;
  if (['either', 'any', 'whichever'].includes(word)) return first?.line;
  if (!first || !['both', 'all', 'each'].includes(word)) return undefined;
  const list = first.line.replace(` ${first.name}`, () => ` ${choices.map(({ name }) => name).join(' and ')}`);
  return parseCommand(speaker, list).expansion ? list : undefined;
}

function isCommand(speaker: Speaker, line: string): boolean {
  return parseCommand(speaker, line).problem?.type !== 'unknown';
}
