// Other ways to say the built-in verbs.
import type { Command } from '../engine/action.ts';
import { perceive } from '../engine/perception.ts';
import { rulebookOf } from '../engine/rulebook.ts';
import { holdsThings } from '../engine/surroundings.ts';
import { type Clause, type GrammarLine, type ParseContext, RANK } from './meaning.ts';
import { linesFor } from './patterns.ts';
import { looksWritten } from './prose.ts';
import { resolve } from './resolver.ts';
import { hasRules, isWatched, readVerb } from './verbs.ts';

interface Synonym {
  readonly verb: string;
  readonly lines: readonly string[];
  /** The nouns that the line stands for, where those are not just what was typed. */
  readonly nouns?: (clause: Clause) => Partial<Clause>;
  /** A test of the things named. With any that fail it, the line is not this verb. */
  readonly only?: (context: ParseContext, command: Command, clause: Clause) => boolean;
}

const has =
  (property: string): Synonym['only'] =>
  ({ game }, { x }) =>
    Boolean(game.get(x, property));
const TIME = ['what time is it', "what_is/what's the time", 'check the? time', 'time'];

// biome-ignore format: a row to a line keeps it a table
const SYNONYMS: readonly Synonym[] = [
  { verb: 'inventory', lines: ['eq/equipment/items/take_inventory', 'check/show/list/x/l/look/look_at/look_in/examine/search my? inventory/inv/items/pockets', 'what am i carrying/holding/wearing', 'what do i have', 'what have i got'] },
  { verb: 'score', lines: ['hp/health/stat/stats/status/sc/points/diagnose/level/xp/exp/experience/affects/fullscore/full_score', "what_is/what's my score"] },
  { verb: 'goals', lines: ['quest/quests/objective/objectives/tasks/todo/goal', "what_is/what's/what_are my/the/our goal/goals/objective/task", 'what am i supposed/meant to do here/now?', 'what should i/we be doing here/now?', 'what do i/we still? need/have left? to do here/now/first/next?', "what_is/what's left to do"] },
  { verb: 'exits', lines: ['ways/directions/dirs/obvious_exits/scan', 'look/x/check/list/show the? exits', 'where can/do/should i/we go now/next?', 'where to/now', 'which way', 'where/what are the exits'] },
  { verb: 'map', lines: ['where have i not? been', 'show me? the? map'] },
  { verb: 'look', lines: ['glance/survey', 'where am_i/are_we', "who_is/who's/what_is/what's here", 'what do/can i see', 'x/look/look_at/look_around/examine/search the? room/here/around/about/area/place/surroundings', 'have/take a look around/round?', 'look around/round TEXT'] },
  { verb: 'examine', lines: ['ex/exa/exam/study/review/check/check_out/view/watch/observe/describe/consider/con/scan/survey/see/admire/appraise/identify X', 'look inside/into/on X', 'take/have a/another closer/good/quick? look at/in/inside X', 'peer/peek/gaze/stare/glance at/in/into/inside? X', 'check/read/tell the? time on/by X', "what/what's is/are/does? X carrying/holding/wearing/doing/have/look_like/say", 'what time does X say', 'is/are X locked/unlocked/open/closed/shut/lit/on/off/empty/full/working/broken', "what_is/what's/what_are X for", 'what/how does/do X do/work', "what_is/what's in/on/inside X", "what_is/what_are/what's/who_is/who_are/who's X"] },
  { verb: 'examine', lines: ['who am i', 'whoami'], nouns: () => ({ x: 'me' }) },
  ...['watch', 'clock'].map((x) => ({ verb: 'examine', lines: TIME, nouns: () => ({ x }), only: () => true })),
  { verb: 'examine', lines: ['read/reread/browse/consult/peruse X'], only: isReadByLooking },
  { verb: 'read', lines: ['reread/browse/consult/peruse/decipher X', 'leaf/flip/flick/skim through X', 'look up TEXT in X'] },
  { verb: 'attack', lines: ['strike X'], only: ({ game }, { x }) => !game.get(x, 'lightable') },
  { verb: 'attack', lines: ['k/murder/slay/stab/punch/bash/backstab/smite/assault/wrestle/tackle/engage X', 'murder/slay/stab/strike/bash/smite X with Y'] },
  { verb: 'attack', lines: ['kick/bite/scratch/cut/slash/shoot/slap/whack/thump/swat/strangle/charge X'], only: has('hostile') },
  { verb: 'get', lines: ['pick/carry/collect/fetch/steal/borrow/gather/pluck/snatch/seize/retrieve/pocket/harvest/scoop_up/scoop/unhook/unpeg/unpin/fish_out X', 'take/lift down/out X', 'take X out/down', 'remove/pull/take_out/steal/fish/lift X from/out_of Y'] },
  { verb: 'get', lines: ['get/take/remove/pull/steal/grab/fish/pick_up X from/off/out_of TEXT'], only: isOnScenery },
  { verb: 'get', lines: ['get/take all Y', 'empty/loot Y'], nouns: () => ({ x: 'all' }), only: () => true },
  { verb: 'drop', lines: ['discard/throw_away/junk/dump/set_down/lay_down/let_go_of X'] },
  { verb: 'drop', lines: ['leave X here/behind?'], only: () => true },
  { verb: 'use', lines: ['put/place/insert/stick/fit X in/into/on/onto Y'], only: hasRules },
  { verb: 'put', lines: ['insert/stow/hang/lay/drop/set/stick/load/add X in/into/inside/on/onto Y', 'put X back in/into/on Y'] },
  { verb: 'give', lines: ['hand/pass/feed/deliver/return/hand_over X to Y', 'give X back to Y', 'feed Y with X', 'give/offer/hand/pass/feed Y X', 'give/offer X Y', 'hand/hand_over X'] },
  { verb: 'use', lines: ['operate/work/apply/employ/utilise/utilize X to/on Y', 'operate/work/apply/employ/utilise/utilize X', 'try X in/on Y'] },
  { verb: 'wear', lines: ['don/try_on/dress_in X'] },
  { verb: 'remove', lines: ['doff/rem X'] },
  { verb: 'drink', lines: ['sip_from/sip/quaff/gulp/swig/drink_from X'] },
  { verb: 'eat', lines: ['consume/devour/nibble/munch X'] },
  { verb: 'open', lines: ['throw/fling/pull/push/swing/slide open X', 'throw/fling/pull/push/swing/slide X open'] },
  { verb: 'open', lines: ['try X'], only: ({ game }, { x }) => game.kind(x) === 'door' },
  { verb: 'close', lines: ['throw/fling/pull/push/swing/slide shut X', 'throw/fling/pull/push/swing/slide X shut'] },
  { verb: 'light', lines: ['ignite/kindle/relight X'] },
  { verb: 'light', lines: ['turn/switch on X', 'turn/switch X on', 'strike X'], only: has('lightable') },
  { verb: 'extinguish', lines: ['turn/switch off X', 'turn/switch X off'], only: has('lightable') },
  { verb: 'talk', lines: ['chat_to/chat_with/interview/interrogate/question/quiz/address/converse_with/hello/hi/hey X', 'good morning/afternoon/evening/day X'] },
  { verb: 'talk', lines: ['greet X'], only: ({ game }, { x }) => game.kind(x) === 'character' },
];

export const SYNONYM_LINES: readonly GrammarLine[] = SYNONYMS.flatMap(({ verb: name, lines, nouns, only }) =>
  linesFor(lines, RANK.synonym, (context, typed) => {
    const verb = rulebookOf(context.game.world)
      .verbsByFirstWord.get(name)
      ?.find((each) => each.verb.name === name)?.verb;
    const clause = { ...typed, ...nouns?.(typed) };
    const candidate = verb && readVerb(context, clause, verb, RANK.synonym);
    if (!candidate) return undefined;
    const { meaning } = candidate;
    const isMiss = meaning.type === 'problem' && candidate.rank === RANK.notFound;
    // A line that begins as a question may well be about no thing at all.
    if (isMiss && /^wh(?:at|o)/.test(clause.line.words)) return undefined;
    if (!only) return candidate;
    const command =
      meaning.type === 'action' ? meaning.action.command : meaning.type === 'list' ? meaning.found[0] : undefined;
    return command && only(context, command, clause) ? candidate : undefined;
  }),
);

/** A note that has no `writing` has its words in its description. */
function isReadByLooking(context: ParseContext, command: Command): boolean {
  const { game, actor } = context;
  if (game.world.hasExactWording || game.get(command.x, 'writing') || isWatched(context, command)) return false;
  return looksWritten(perceive(game, actor), command.x);
}

/** "take the key off the hook", where the hook holds nothing. */
function isOnScenery(context: ParseContext, { x }: Command, { text }: Clause): boolean {
  const { game } = context;
  const holder = resolve(context, text);
  const isScenery =
    holder?.type === 'mentioned' ||
    (holder?.type === 'here' && game.kind(holder.id) === 'item' && !holdsThings(game, holder.id));
  return isScenery && game.get(x, 'portable') !== 0;
}
