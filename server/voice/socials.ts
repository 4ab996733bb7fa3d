// Gestures. On a server each is an emote, so all that limits chat limits them.
import { firstWord } from '../world/text.ts';

/** How each reads alone, if it can be done alone, and with somebody, who is `$`. */
// biome-ignore format: a row to a line keeps it a table
const GESTURES: Record<string, readonly [alone: string, atSomebody: string]> = {
  agree: ['agree', 'agree with $'], apologise: ['apologise', 'apologise to $'], apologize: ['apologize', 'apologize to $'],
  applaud: ['applaud', 'applaud $'], beckon: ['beckon', 'beckon to $'], blush: ['blush', 'blush at $'],
  bow: ['bow', 'bow to $'], cheer: ['cheer', 'cheer $ on'], chuckle: ['chuckle', 'chuckle at $'],
  clap: ['clap', 'clap for $'], comfort: ['', 'comfort $'], cough: ['cough', 'cough at $'],
  cuddle: ['', 'cuddle $'], embrace: ['', 'embrace $'], congratulate: ['', 'congratulate $'],
  glare: ['glare', 'glare at $'], growl: ['growl', 'growl at $'], sneeze: ['sneeze', 'sneeze at $'],
  cry: ['cry', 'cry on $'], curtsey: ['curtsey', 'curtsey to $'], dance: ['dance', 'dance with $'],
  frown: ['frown', 'frown at $'], gasp: ['gasp', 'gasp at $'], giggle: ['giggle', 'giggle at $'],
  greet: ['greet everyone', 'greet $'], grin: ['grin', 'grin at $'], groan: ['groan', 'groan at $'],
  highfive: ['', 'give $ a high five'], hug: ['', 'hug $'], kiss: ['blow a kiss', 'blow $ a kiss'],
  laugh: ['laugh', 'laugh with $'], nod: ['nod', 'nod to $'], nudge: ['', 'nudge $'],
  point: ['point', 'point at $'], salute: ['salute', 'salute $'], shiver: ['shiver', 'shiver beside $'],
  shrug: ['shrug', 'shrug at $'], sigh: ['sigh', 'sigh at $'], smile: ['smile', 'smile at $'],
  thank: ['thank everyone', 'thank $'], wave: ['wave', 'wave to $'], wink: ['wink', 'wink at $'],
  yawn: ['yawn', 'yawn at $'],
};

export const SOCIALS: readonly string[] = Object.keys(GESTURES);

export interface Social {
  readonly word: string;
  /** As it was typed, or ''. */
  readonly target: string;
}

export function readSocial(line: string): Social | undefined {
  const [typed, rest] = firstWord(line.toLowerCase());
  const word = typed === 'thanks' ? 'thank' : typed;
  const target = rest
    .replace(/^(?:to|at|with|for) /, '')
    .replace(/^(?:all|everyone|everybody|you|goodbye|hello|(?:my )?(?:hands?|head))$/, '');
  return Object.hasOwn(GESTURES, word) ? { word, target } : undefined;
}

/** What follows "You", or nothing if it needs somebody to do it to. */
export function gesture(word: string, name: string): string {
  const [alone = '', atSomebody = ''] = GESTURES[word] ?? [];
  return name ? atSomebody.replace('$', () => name) : alone;
}

/** The command that shows a gesture to the room. */
export function emoteOf(doing: string): string {
  const [verb, rest] = firstWord(doing);
  const does = verb === 'cry' ? 'cries' : verb.endsWith('sh') ? `${verb}es` : `${verb}s`;
  return `emote ${`${does} ${rest}`.trim()}.`;
}
