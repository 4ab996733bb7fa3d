// The words of the first release. Any other yields to what that release made of a line, so no old line changes its meaning.
import type { Reading, Speaker } from './reading.ts';

/** The first words of its verbs, and then of its server commands. This list never grows. */
const RELEASED_WORDS: ReadonlySet<string> = new Set(
  `? again ask attack drink drop eat examine exits fight get give go grab help hit inspect inventory kill light look map
  offer open pick pickup place put quit read remove score speak take talk unlock use walk wear x
  abandon announce ban delete emote games hint ignore invite join kick leave logout mute new password register reset
  respawn restart restore save saves say set shout tell unban unignore unmute unsave unstuck who worlds`.split(/\s+/),
);

export const isNewWord = (word: string): boolean => !RELEASED_WORDS.has(word);

/** No published format has a world of a later version, so there a refusal may be put more helpfully. */
export const keepsItsWording = ({ game }: Speaker): boolean => game.world.version === 1;

/** Whether the game would act on a line, or ask a question about it. A phrase alone may yet go unanswered. */
export function isAccepted({ action, expansion, problem }: Reading): boolean {
  return Boolean(action?.command || expansion) || problem?.type === 'ambiguous' || problem?.type === 'missing';
}
