// Decides whether a line answers the question that was just asked.

import { fold } from '../world/text.ts';
import { isUnderstood } from './chain.ts';
import { interpret, interpretClause } from './interpret.ts';
import type { Choice, Clause, ParseContext, Problem } from './meaning.ts';
import { RANK } from './meaning.ts';
import { withoutArticle } from './nouns.ts';
import { indexFor } from './ordinals.ts';
import { resolve } from './resolver.ts';

/** The clause that the answer completes, or nothing if the line is a new command. */
export function completedBy(context: ParseContext, question: Problem, line: string): Clause | undefined {
  if (question.type === 'ambiguous') return chosenBy(context, question, line);
  if (question.type !== 'missing') return undefined;
  const clause = { ...question.clause, [question.slot]: line.toLowerCase() };
  const meaning = interpretClause(context, clause);
  const asksMore = meaning.type === 'problem' && meaning.problem.type === 'missing';
  // With no choices to go by, only a whole name outranks a command.
  if (
    isCommand(context, line) &&
    !(context.game.world.thingByName.has(fold(line)) && (asksMore || isUnderstood(context, meaning)))
  )
    return undefined;
  return asksMore || isUnderstood(context, meaning) || resolve(context, line.toLowerCase()) ? clause : undefined;
}

function chosenBy(
  context: ParseContext,
  { among, choices }: Extract<Problem, { type: 'ambiguous' }>,
  line: string,
): Clause | undefined {
  const typed = fold(line);
  const part = withoutArticle(typed);
  const exact = choices.filter(({ name }) => fold(name) === typed || fold(name) === part);
  const isOwnCommand = isCommand(context, line);
  // "n" is part of "iron key", but it is far likelier to mean north. A command must at least begin a word.
  const fragment = isOwnCommand ? ` ${part}` : part;
  const fits = (name: string): boolean =>
    among === 'things' || among === 'rooms' ? ` ${name}`.includes(fragment) : name.startsWith(part);
  const matches = exact.length > 0 ? exact : choices.filter(({ name }) => fits(fold(name)));
  if (matches.length === 1) return matches[0]?.clause;
  if (isOwnCommand) return undefined;
  return (
    chosenLoosely(choices, part)?.clause ?? (among === 'things' ? withoutChoosing(context, choices, part) : undefined)
  );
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
function withoutChoosing(context: ParseContext, choices: readonly Choice[], typed: string): Clause | undefined {
  const word = typed.replace(/ (?:one|of them)\b|[.!]$/g, '');
  const first = choices[0]?.clause;
  if (['either', 'any', 'whichever'].includes(word)) return first;
  if (!first || !['both', 'all', 'each'].includes(word)) return undefined;
  const list = { ...first, x: choices.map(({ clause }) => clause.x).join(' and ') };
  return first.x !== choices[1]?.clause.x && interpretClause(context, list).type === 'list' ? list : undefined;
}

/** A stock answer does not count, as "stone" and "saw" are likelier to be the answer than a verb. */
function isCommand(context: ParseContext, line: string): boolean {
  const meaning = interpret(context, line);
  if (meaning.type === 'remark') return false;
  if (meaning.type !== 'problem') return !(meaning.type === 'action' && /^\d+$/.test(line));
  const { problem } = meaning;
  return (
    problem.type === 'ambiguous' ||
    (problem.type === 'missing' ? problem.clause.line.bestRank <= RANK.builtIn : 'verb' in problem)
  );
}
