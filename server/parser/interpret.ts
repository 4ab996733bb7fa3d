// Gives one command its meaning: the world's own exits and phrases first, and then the best line of the grammar.

import type { PhraseMatch } from '../engine/action.ts';
import { perceive } from '../engine/perception.ts';
import { roomOf } from '../engine/players.ts';
import { isOffered, rulebookOf } from '../engine/rulebook.ts';
import { isAnswered } from '../engine/step.ts';
import { exitsOf } from '../engine/surroundings.ts';
import { menuOf } from '../engine/topics.ts';
import { go } from '../engine/verbs/go.ts';
import { quit } from '../engine/verbs/quit.ts';
import { choice } from '../engine/verbs/talk.ts';
import { NONE } from '../world/collections.ts';
import { likelySlipFor } from '../world/spelling.ts';
import { firstWord } from '../world/text.ts';
import type { World } from '../world/world.ts';
import { directionOf, exitNamed, exitsStartingWith, exitToward } from './directions.ts';
import { FUNCTION_WORDS } from './english.ts';
import { isFirstWord, linesStartingWith } from './grammar.ts';
import { type Candidate, type Clause, type Meaning, type ParseContext, problemAt, RANK, remarkAt } from './meaning.ts';
import { withoutPadding, withoutTrailingClause } from './padding.ts';
import { mayHoldPassword } from './passwords.ts';
import { matchesOf, type Token, textOf, tokenise, wordingOf } from './patterns.ts';
import { fitsWholeLine, matchPhrases, withNounFound } from './phrases.ts';
import { CHAT_COMMANDS, SERVER_COMMANDS } from './requests.ts';
import { referentAmong, resolve } from './resolver.ts';
import { hasOwnSpelling, respelt } from './spellings.ts';
import { abbreviableVerbs, actOf, isPublishedWord } from './verbs.ts';

const NO_EFFECT: Meaning = { type: 'problem', problem: { type: 'no-effect' } };
/** No sentence that a person would type is longer, so a longer line is read only as it stands. */
const LONGEST_SENTENCE = 200;
/** The server commands that are harmless enough to be read out of a polite sentence. */
const ONLY_SHOW: ReadonlySet<string> = new Set(['help', 'hint', 'journal', 'games', 'saves', 'worlds']);
/** Past this many of a world's own verbs, a slip is looked for only among the first. */
const MOST_SUGGESTED = 200;
/** For weighing one known word as what a mistyped one may have been. */
const WORK_FOR_A_GUESS = 50;

/** For a command whose white space is already squeezed. */
export function interpret(context: ParseContext, command: string): Meaning {
  const tokens = inKnownWords(context, tokenise(command));
  const asTyped = readAsTyped(context, tokens);
  if (asTyped.rank < RANK.incomplete || command.length > LONGEST_SENTENCE) return asTyped.meaning;
  // A published format says exactly how its own commands are refused, padding and all.
  const mayRankUpTo = isPublishedWord(context, tokens[0]?.word ?? '') ? RANK.incomplete : RANK.notFound;
  const plain = withoutPadding(context, tokens);
  let best = asTyped;
  const retry = (shorter: readonly Token[], worst: number): void => {
    if (mayHoldPassword(context, textOf(shorter))) return;
    const next = readAsTyped(context, shorter);
    const { meaning } = next;
    // "go back to the inn" is not `back`, and "I want to leave" may well be about the room.
    const isWhole =
      shorter === plain
        ? meaning.type !== 'request' ||
          (meaning.isVerbatim ? !meaning.argument && ONLY_SHOW.has(meaning.name) : meaning.name !== 'leave')
        : ['action', 'list', 'remark', 'problem'].includes(meaning.type);
    // Where neither finds its thing, the shorter names what is missing without the rest of the sentence.
    const isPlainer =
      shorter === plain || (meaning.type === 'problem' && meaning.problem.type === 'not-here' && shorter.length > 2);
    // "Please light the moon" is a command that fails, and not a remark that begins with "please".
    const wasOnlyPadding =
      shorter === plain && best.rank >= RANK.loose && meaning.type === 'problem' && meaning.problem.type !== 'unknown';
    const isBetter = next.rank < best.rank || (next.rank === best.rank && isPlainer) || wasOnlyPadding;
    if (isBetter && isWhole && next.rank <= worst) best = next;
  };
  // Words that are meant for a person are never cut down.
  if (asTyped.meaning.type === 'request' && asTyped.rank < RANK.loose) return asTyped.meaning;
  if (plain !== tokens) retry(plain, mayRankUpTo);
  for (const shorter of best.rank >= RANK.stock ? withoutTrailingClause(context, plain) : NONE)
    retry(shorter, best.rank === RANK.notFound ? mayRankUpTo : Math.min(mayRankUpTo, RANK.outOfReach));
  return best.meaning;
}

/** A command is respelt in a world's own ways only if it then means more, so that no word loses its own meaning. */
function inKnownWords(context: ParseContext, tokens: readonly Token[]): readonly Token[] {
  const other = hasOwnSpelling(context.game.world) ? respelt(context, tokens) : tokens;
  if (other === tokens || mayHoldPassword(context, textOf(other))) return tokens;
  const [typed, meant] = [readAsTyped(context, tokens), readAsTyped(context, other)];
  // Words that are meant for a person are never changed.
  if (meant.meaning.type === 'request' && meant.meaning.argument) return tokens;
  return meant.rank < typed.rank || (meant.rank === typed.rank && typed.rank >= RANK.noNoun) ? other : tokens;
}

/** For a clause that an answer to a question has completed, or that stands for one entry of a list. */
export function interpretClause(context: ParseContext, clause: Clause): Meaning {
  const candidate = clause.line.read(context, clause) ?? problemAt(RANK.notFound, { type: 'unknown' });
  return withPhrases(context, matchPhrases(context, wordingOf(clause)), candidate).meaning;
}

function readAsTyped(context: ParseContext, tokens: readonly Token[]): Candidate {
  const line = textOf(tokens);
  if (/^\d+$/.test(line) && menuOf(context.game, context.actor))
    return { rank: RANK.worldsOwn, meaning: actOf(context, { verb: choice, x: '', y: '', word: line }) };
  const phrases = matchPhrases(context, line);
  const way = wayNamed(context, line);
  if (way !== undefined) {
    const action = { phrases, command: { verb: go, x: '', y: '', word: way } };
    return { rank: RANK.worldsOwn, meaning: { type: 'action', action } };
  }
  const best = bestOf(context, tokens);
  const short = (best?.rank ?? RANK.notFound) > RANK.abbreviated ? abbreviation(context, tokens) : undefined;
  const candidate = short && short.rank <= (best?.rank ?? RANK.notFound) ? short : best;
  return withPhrases(context, phrases, candidate ?? (phrases.length > 0 ? undefined : unknown(context, tokens)));
}

/** An exit's whole name wins, except over a verb that only shows something: "go inventory" still reaches the exit. */
function wayNamed({ game, actor }: ParseContext, line: string): string | undefined {
  const exits = exitsOf(game, roomOf(game, actor));
  const exit = exitNamed(exits, line);
  const direction = directionOf(line);
  if (!exit) return direction && (exitToward(exits, direction)?.name ?? direction);
  const spellings = rulebookOf(game.world).verbsByFirstWord.get(line) ?? NONE;
  const onlyShows = spellings.some(({ verb }) => verb.passive && !verb.x && !verb.takesTime && verb !== quit);
  return onlyShows ? undefined : exit.name;
}

/** `isWanted` leaves out the meanings that have been tried. */
function bestOf(
  context: ParseContext,
  tokens: readonly Token[],
  isWanted: (meaning: Meaning) => boolean = () => true,
): Candidate | undefined {
  const word = tokens[0]?.word ?? '';
  let best: Candidate | undefined;
  for (const line of linesStartingWith(context, word)) {
    if (best && best.rank <= line.bestRank) break;
    if (line.parts.length > tokens.length) continue;
    for (const clause of matchesOf(line, tokens)) {
      const candidate = line.read(context, clause);
      if (candidate && (!best || candidate.rank < best.rank) && isWanted(candidate.meaning)) best = candidate;
    }
  }
  if (best?.meaning.type !== 'action') return best;
  const { meaning } = best;
  const { command } = meaning.action;
  const mayFallShort = command && (!command.verb.effect || best.rank >= RANK.unsuited || !suits(context, meaning));
  if (!mayFallShort || command.verb === go) return best;
  const isOther = (other: Meaning): boolean =>
    other.type === 'remark' || (other.type === 'action' && other.action.command?.verb === go);
  const otherwise = (): Meaning | undefined => bestOf(context, tokens, isOther)?.meaning ?? meaning.otherwise?.();
  return { rank: best.rank, meaning: { ...meaning, otherwise } };
}

function suits({ game }: ParseContext, { action: { command } }: Extract<Meaning, { type: 'action' }>): boolean {
  return command?.verb.suits?.(game, command) ?? true;
}

/** The start of a verb, or else of an exit. */
function abbreviation(context: ParseContext, tokens: readonly Token[]): Candidate | undefined {
  const { game, actor } = context;
  const [first, ...rest] = tokens;
  const line = textOf(tokens);
  const completed = (word: string, others = rest): Token[] => [{ text: word, word }, ...others];
  const verbs = abbreviableVerbs(first?.text ?? '');
  const isExit = verbs.length === 0 && exitsStartingWith(exitsOf(game, roomOf(game, actor)), line).length > 0;
  if (verbs.length > 1) {
    const choices = verbs.flatMap(({ name }) => {
      const lines = linesStartingWith(context, name);
      const clause = lines.flatMap((each) => matchesOf(each, completed(name))).at(0);
      return clause ? { name, clause } : [];
    });
    const rank = rest.length > 0 || game.world.hasExactWording ? RANK.abbreviated : RANK.notFound;
    return problemAt(rank, { type: 'ambiguous', among: 'verbs', lead: '', choices });
  }
  const whole = verbs[0] ? completed(verbs[0].name) : isExit ? completed(go.name, [...tokens]) : undefined;
  // Only the start of `help` or `quit` reaches the verb itself, and so a world's rules on it.
  const candidate = whole && bestOf(context, whole, ({ type }) => type !== 'request');
  return candidate && candidate.rank < RANK.abbreviated ? { ...candidate, rank: RANK.abbreviated } : candidate;
}

/** The world's phrases are tried before anything else that a line may mean. */
function withPhrases(
  context: ParseContext,
  matches: readonly PhraseMatch[],
  candidate: Candidate | undefined,
): Candidate {
  const { game, actor } = context;
  const { rank = RANK.notFound, meaning = NO_EFFECT } = candidate ?? {};
  if (matches.length === 0) return { rank, meaning };
  const phrases = meaning.type === 'list' || meaning.type === 'request' ? matches : withNounFound(context, matches);
  const isWhole = fitsWholeLine(phrases);
  const tried = (otherwise: Meaning): Candidate => ({
    rank: RANK.worldsOwn,
    meaning: { type: 'action', action: { phrases }, otherwise: () => otherwise },
  });
  if (meaning.type === 'request') {
    // Chat takes no time, so the world's clock must not move for a line that turns out to be only that.
    const isHeard = isWhole || rank > RANK.builtIn || !meaning.argument;
    const mustNotFallThrough = isWhole && !CHAT_COMMANDS.has(meaning.name) && !meaning.alone;
    const isWorlds = isHeard && (mustNotFallThrough || isAnswered(game, actor, { phrases }));
    return isWorlds ? tried(meaning) : { rank, meaning };
  }
  const command = meaning.type === 'action' ? meaning.action.command : undefined;
  if (meaning.type === 'list') return isWhole ? tried(NO_EFFECT) : { rank, meaning };
  if (meaning.type !== 'action' || !command || rank === RANK.synonym) {
    // A verb whose noun was not found offers the line to the same phrases again, before its own answer.
    const isRepeat =
      meaning.type === 'action' &&
      !command &&
      // Where a `wordLength` is set, the phrases have already been tried with every noun that they could mean.
      (game.world.wordLength !== undefined ||
        meaning.action.phrases.every((again) =>
          phrases.some(({ phrase, x }) => phrase === again.phrase && x === again.x),
        ));
    const next = (isRepeat && meaning.otherwise?.()) || meaning;
    return tried(isWhole && isVague(game.world, next) ? NO_EFFECT : next);
  }
  // A built-in verb that has no use in this world must not answer for one of the world's phrases.
  if (!isOffered(game.world, command.verb) || meaning.isRedirected) return tried(NO_EFFECT);
  const otherwise = game.world.hasExactWording ? undefined : meaning.otherwise;
  return { rank: RANK.worldsOwn, meaning: { type: 'action', action: { phrases, command }, otherwise } };
}

/** Whether it says less than that one of the world's phrases had no effect. */
function isVague(world: World, meaning: Meaning): boolean {
  if (meaning.type === 'remark') return world.hasExactWording || meaning.remark.type !== 'stock';
  if (meaning.type !== 'problem' || meaning.problem.type === 'ambiguous') return false;
  const { problem } = meaning;
  return !('verb' in problem && typeof problem.verb === 'object' && isOffered(world, problem.verb));
}

function unknown(context: ParseContext, tokens: readonly Token[]): Candidate {
  const { game, actor } = context;
  const line = textOf(tokens);
  const word = tokens[0]?.word ?? '';
  // Text with a separator in it is only being tried as one command, so no guess at a slip is worth its cost.
  if (line.length > LONGEST_SENTENCE || /[,;.]/.test(line)) return problemAt(RANK.notFound, { type: 'unknown' });
  const named = resolve(context, line);
  if (named?.type === 'here' || named?.type === 'absent') return remarkAt(RANK.loose, { type: 'bare-noun', x: named });
  const hailed = tokens.length > 2 ? resolve(context, tokens.at(-1)?.word ?? '') : undefined;
  const isHailed =
    hailed?.type === 'here' && game.kind(hailed.id) === 'character' && !FUNCTION_WORDS.has(tokens.at(-2)?.word ?? '');
  if (isHailed) return remarkAt(RANK.loose, { type: 'order', x: hailed });
  const verbs = rulebookOf(game.world)
    .verbs.slice(0, MOST_SUGGESTED)
    .filter((verb) => isOffered(game.world, verb));
  const known = [
    ...verbs.flatMap((verb) => verb.words.map((words) => firstWord(words)[0])),
    ...perceive(game, actor).exits.map(({ name }) => name.toLowerCase()),
    ...SERVER_COMMANDS,
  ];
  game.work.spend(known.length * WORK_FOR_A_GUESS);
  const isKnown = isFirstWord(game.world, word);
  const suggestion = isKnown ? verbs.find(({ name }) => name === word)?.name : likelySlipFor(word, known);
  const about = suggestion ? undefined : referentAmong(context, textOf(tokens.slice(1)));
  // A word that only begins a longer spelling, as "the" does, is not the one to blame.
  const blamed =
    isKnown || FUNCTION_WORDS.has(word) ? tokens.slice(1).find((token) => !FUNCTION_WORDS.has(token.word)) : tokens[0];
  const isAboutIt = blamed !== tokens[0] && resolve(context, blamed?.word ?? '');
  return problemAt(RANK.notFound, { type: 'unknown', word: isAboutIt ? undefined : blamed?.word, suggestion, about });
}
