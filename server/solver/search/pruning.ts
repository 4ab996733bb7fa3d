// Decides which commands a search tries, and whether having tried them all is a proof.

import type { Game } from '../../engine/game.ts';
import { rulebookOf } from '../../engine/rulebook.ts';
import { get } from '../../engine/verbs/get.ts';
import type { Id } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import { type CommandPattern, changesSomething, leavesOf, type Operator, type Write } from '../model/operators.ts';
import { topicWords, wordsAfter } from '../model/words.ts';
import type { Party } from '../party.ts';
import { indexPatterns, type PatternIndex } from './options.ts';

export interface Pruning {
  /** Picking up a safe item, which is never a mistake where it takes no time. */
  readonly pickUps: PatternIndex;
  /** The commands that can make a difference, apart from walking, waiting and the reversals. */
  readonly commands: PatternIndex;
  /** Plain dropping, closing and the like, which seldom help and can be done in very many ways. */
  readonly reversals: PatternIndex;
  /** Every command there is, where rules can tell apart those that do nothing. */
  readonly everything: PatternIndex;
  readonly isComplete: boolean;
}

const RELEASES: ReadonlySet<string | undefined> = new Set(['drop', 'give', 'put']);
const UNDOINGS: ReadonlySet<string | undefined> = new Set(['close', 'lock', 'extinguish']);

export function pruningFor(analysis: Analysis, game: Game, party: Party): Pruning {
  const { relevance, relaxation, timing } = analysis;
  // With company it matters who holds a thing, and a death leaves it where its holder fell.
  const mayLoseHold = game.players.size > 1 || (party.mayRespawn && relaxation.effects.deaths.length > 0);
  const safeItems: ReadonlySet<Id | undefined> = mayLoseHold || timing.watchesCommands ? new Set() : analysis.safeItems;
  const active = [...relevance.operators]
    .filter(([, effects]) => changesSomething(effects))
    .sort(([a], [b]) => (a.penalty ?? 0) - (b.penalty ?? 0));
  const patterns = (test: (operator: Operator) => boolean): PatternIndex =>
    indexPatterns(active.flatMap(([operator]) => (test(operator) ? operator.pattern : [])));
  const isRelease = ({ rule, pattern }: Operator): boolean => !rule && RELEASES.has(pattern.verb?.name);
  const isReversal = (operator: Operator): boolean =>
    isRelease(operator) ||
    droppedBy(operator) !== undefined ||
    (!operator.rule && UNDOINGS.has(operator.pattern.verb?.name));
  return {
    pickUps: indexPatterns(timing.isTimed ? [] : [...safeItems].map((x) => ({ verb: get, x, y: '' }))),
    commands: patterns((operator) => !isReversal(operator)),
    reversals: patterns(
      (operator) => isReversal(operator) && !(isRelease(operator) && safeItems.has(operator.pattern.x)),
    ),
    everything: indexPatterns(timing.watchesCommands ? everyPattern(analysis) : []),
    isComplete: !mayWinOtherwise(analysis, game, party),
  };
}

/** The thing that an operator puts down, if that is all that it does. A world may have its own rules for dropping. */
export function droppedBy({ rule, pattern, condition, effects }: Operator): Id | undefined {
  if (!rule) return pattern.verb?.name === 'drop' ? pattern.x : undefined;
  const isIncidental = (write: Write): boolean =>
    write.type === 'block' || (write.type === 'set' && write.property === 'worn');
  const [write, ...others] = effects.map(({ write }) => write).filter((write) => !isIncidental(write));
  if (write?.type !== 'place' || write.to !== 'here' || others.length > 0) return undefined;
  const isHeld = leavesOf(condition).some((leaf) => leaf.type === 'held' && leaf.thing === write.entity);
  return isHeld ? write.entity : undefined;
}

function everyPattern({ statics }: Analysis): CommandPattern[] {
  const { verbs, wholePhrases, openPhrases } = rulebookOf(statics.world);
  const open = [...openPhrases].flatMap(([word, phrases]) =>
    phrases.flatMap((phrase) => ['', ...statics.things].map((x) => ({ phrase, x, words: wordsAfter(statics, word) }))),
  );
  return [
    ...verbs.map((verb) => ({ verb, words: verb.topicAfter ? topicWords(statics, undefined) : undefined })),
    ...[...wholePhrases.values()].map((phrase) => ({ phrase })),
    ...open,
  ];
}

/** Whether something that is not a move of the search could bring a win. */
function mayWinOtherwise(
  { statics, relevance, relaxation, timing, countsPlayers }: Analysis,
  game: Game,
  party: Party,
): boolean {
  const { world } = statics;
  // A stock answer is `wait` to a rule that asks for the verb, but it does not set off the rules on `wait`.
  if (timing.watchesCommands && timing.idleLines.length > 1) return true;
  // A tick of the world's own pace comes with no command, and comes to the fallen too.
  const seesCommands = [...relevance.operators].some(
    ([operator, effects]) => operator.automatic === 'turn' && changesSomething(effects),
  );
  const isPaced = timing.isTimed && world.paceSeconds !== undefined && (party.mayRespawn || game.players.size > 1);
  if (isPaced && (seesCommands || relaxation.effects.deaths.length > 0 || game.players.size > 1)) return true;
  // By falling asleep, a player changes a headcount, hides their light, and lets the clock pass them by.
  const maySleep = party.mayRespawn && (timing.isTimed || world.darkness.size > 0);
  return game.players.size > 1 && (countsPlayers || maySleep);
}
