// Decides which commands a search tries, and whether having tried them all is a proof.
import type { Game } from '../../engine/game.ts';
import { rulebookOf } from '../../engine/rulebook.ts';
import { get } from '../../engine/verbs/get.ts';
import type { Id } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import { type Cue, changesSomething, type Operator } from '../model/operators.ts';
import { topicWords, wordsAfter } from '../model/words.ts';
import type { Party } from '../party.ts';
import { type CueIndex, indexCues } from './options.ts';

export interface Pruning {
  /** Picking up a keeper, which is never a mistake where it takes no time. */
  readonly pickUps: CueIndex;
  /** With the exits, waiting and the next two, every command that can make a difference. */
  readonly commands: CueIndex;
  /** Plain dropping, closing and the like, which seldom help and can be done in very many ways. */
  readonly partings: CueIndex;
  /** Every command there is, where rules can tell apart those that do nothing. */
  readonly everything: CueIndex;
  readonly isComplete: boolean;
}

const RELEASES: ReadonlySet<string | undefined> = new Set(['drop', 'give', 'put']);
const UNDOINGS: ReadonlySet<string | undefined> = new Set(['close', 'lock', 'extinguish']);

export function pruningFor(analysis: Analysis, game: Game, party: Party): Pruning {
  const { relevance, relaxation, tempo } = analysis;
  // With company it matters who holds a thing, and a death leaves it where its holder fell.
  const mayLoseHold = game.players.size > 1 || (party.mayRespawn && relaxation.effects.deaths.length > 0);
  const keepers: ReadonlySet<Id | undefined> = mayLoseHold || tempo.isWatchful ? new Set() : analysis.keepers;
  const active = [...relevance.operators]
    .filter(([, effects]) => changesSomething(effects))
    .sort(([a], [b]) => (a.oddness ?? 0) - (b.oddness ?? 0));
  const cues = (test: (operator: Operator) => boolean): CueIndex =>
    indexCues(active.flatMap(([operator]) => (test(operator) ? operator.cue : [])));
  const isRelease = ({ rule, cue }: Operator): boolean => !rule && RELEASES.has(cue.verb?.name);
  const isParting = (operator: Operator): boolean =>
    isRelease(operator) || (!operator.rule && UNDOINGS.has(operator.cue.verb?.name));
  return {
    pickUps: indexCues(tempo.isTimed ? [] : [...keepers].map((x) => ({ verb: get, x, y: '' }))),
    commands: cues((operator) => !isParting(operator)),
    partings: cues((operator) => isParting(operator) && !(isRelease(operator) && keepers.has(operator.cue.x))),
    everything: indexCues(tempo.isWatchful ? everyCue(analysis) : []),
    isComplete: !mayWinOtherwise(analysis, game, party),
  };
}

function everyCue({ survey }: Analysis): Cue[] {
  const { verbs, wholePhrases, openPhrases } = rulebookOf(survey.world);
  const open = [...openPhrases].flatMap(([word, phrases]) =>
    phrases.flatMap((phrase) => ['', ...survey.things].map((x) => ({ phrase, x, words: wordsAfter(survey, word) }))),
  );
  return [
    ...verbs.map((verb) => ({ verb, words: verb.topicAfter ? topicWords(survey, undefined) : undefined })),
    ...[...wholePhrases.values()].map((phrase) => ({ phrase })),
    ...open,
  ];
}

/** Whether something that is not a move of the search could bring a win. */
function mayWinOtherwise(
  { survey, relevance, relaxation, tempo, countsPlayers }: Analysis,
  game: Game,
  party: Party,
): boolean {
  const { world } = survey;
  // A stock answer is `wait` to a rule that asks for the verb, but it does not set off the rules on `wait`.
  if (tempo.isWatchful && tempo.idleLines.length > 1) return true;
  // A tick of the world's own pace comes with no command, and comes to the fallen too.
  const seesCommands = [...relevance.operators].some(
    ([operator, effects]) => operator.automatic === 'turn' && changesSomething(effects),
  );
  const isPaced = tempo.isTimed && world.paceSeconds !== undefined && (party.mayRespawn || game.players.size > 1);
  if (isPaced && (seesCommands || relaxation.effects.deaths.length > 0 || game.players.size > 1)) return true;
  // By falling asleep, a player changes a headcount, hides their light, and lets the clock pass them by.
  const maySleep = party.mayRespawn && (tempo.isTimed || world.darkness.size > 0);
  return game.players.size > 1 && (countsPlayers || maySleep);
}
