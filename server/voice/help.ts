// Help, generated from the verbs that the world offers.
import { offeredVerbs, rulebookOf } from '../engine/rulebook.ts';
import type { Verb } from '../engine/verb.ts';
import { fold, listOf } from '../world/text.ts';
import type { World } from '../world/world.ts';
import { asLines } from './views.ts';

export function helpText(world: World, topic: string): string {
  const { verbs, openPhrases } = rulebookOf(world);
  // Phrases that must be typed whole are left out, as they would give puzzles away.
  const phrases = [...openPhrases.values()].flat().map(({ words }) => words);
  if (!topic) {
    const entries = new Set([...offeredVerbs(world).map(usage), ...phrases.map((words) => `${words} ...`)]);
    return asLines(['You can run the following commands:', ...[...entries].map((entry) => `  ${entry}`)]);
  }

  const word = fold(topic);
  const verb = verbs.find(({ name }) => name === word) ?? verbs.find(({ words }) => words.includes(word));
  if (verb)
    return asLines([verb.help, ...(verb.words.length > 1 ? [`You may type ${listOf(verb.words, 'or')}.`] : [])]);
  if (phrases.includes(word)) return `${word} THING: one of this world's own verbs.\n`;
  return `There is no help on "${topic}". Type help for the list of commands.\n`;
}

function usage(verb: Verb): string {
  return verb.x || verb.takesWord === 'exit' ? `${verb.words[0]} ...` : verb.words[0];
}
