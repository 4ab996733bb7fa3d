// Decides whether a line answers the question that was just asked.
import { fold } from '../world/text.ts';
import { makesSense } from './chain.ts';
import { withoutArticle } from './nouns.ts';
import { parseCommand } from './parse.ts';
import type { Problem, Speaker } from './reading.ts';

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
      among === 'things' ? ` ${name}`.includes(fragment) : name.startsWith(part);
    const matches = exact.length > 0 ? exact : choices.filter(({ name }) => fits(fold(name)));
    return matches.length === 1 ? matches[0]?.line : undefined;
  }
  if (question.type !== 'missing') return undefined;

  const completed = `${question.before} ${line}`;
  const asAnswer = parseCommand(speaker, completed);
  if (!asAnswer.expansion && asAnswer.problem?.type !== 'missing' && !makesSense(speaker, asAnswer)) return undefined;
  // With no choices to go by, only a whole name outranks a command.
  const isWholeName = speaker.game.world.thingByName.has(fold(line));
  return isWholeName || !isCommand(speaker, line) ? completed : undefined;
}

function isCommand(speaker: Speaker, line: string): boolean {
  return parseCommand(speaker, line).problem?.type !== 'unknown';
}
