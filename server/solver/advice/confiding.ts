// Hints for a step that takes a secret which its doer lacks: one player is told whom to ask, and the other to tell.

import type { Game } from '../../engine/game.ts';
import { nameOf } from '../../engine/naming.ts';
import { isAsleep } from '../../engine/players.ts';
import { capitalise } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import type { Knower, Memories } from './knowledge.ts';
import { knowersOf, knows, sourceOf } from './knowledge.ts';
import type { PlanStep, Wording } from './plan.ts';
import type { Secret } from './secrets.ts';
import { secretsIn } from './secrets.ts';
import type { Teller } from './tellers.ts';

export interface Unlearnt {
  readonly secret: Secret;
  readonly knowers: readonly Knower[];
}

/** The secrets that a step takes, and that a player does not know. A lone player has nobody else's to be kept from. */
export function unlearntFor(game: Game, { rules = [] }: PlanStep, player: Id, memories: Memories): Unlearnt[] {
  if (game.players.size < 2) return [];
  return secretsIn(game.world)
    .filter(({ answers }) => rules.some((index) => answers.has(index)))
    .map((secret) => ({ secret, knowers: knowersOf(game, secret, memories) }))
    .filter(({ knowers }) => !knows(player, knowers, memories));
}

export function wordingOfAsking(game: Game, step: PlanStep, unlearnt: readonly Unlearnt[]): Wording | undefined {
  if (unlearnt.length === 0) return undefined;
  const asks = unlearnt.map(({ secret, knowers }) => {
    const knower = knowers.find(({ player }) => !isAsleep(game, player)) ?? knowers[0];
    if (knower) return `Ask ${nameOf(game, knower.player)} what they learnt from ${knower.source}.`;
    return `One of you must learn it from ${sourceOf(game, secret.tellers[0] as Teller)}.`;
  });
  const lead = 'What you need here is not yours to know.';
  const ask = [lead, ...new Set(asks)].join(' ');
  return {
    rungs: [ask, [ask, step.nudge].filter(Boolean).join(' '), `${ask} If they are unsure, they can type hint.`],
    subject: ask,
  };
}

/** For an asker who has learnt what a companion is going to need. */
export function wordingOfTelling(
  game: Game,
  asker: Id,
  steps: readonly PlanStep[],
  memories: Memories,
): Wording | undefined {
  for (const [index, step] of steps.entries()) {
    // Where there is no chat, it cannot be known when they have been told, so the asker is held up only if they are.
    const canHear = memories.heard?.[step.actor] !== undefined;
    const lacking = canHear || index === 0 ? unlearntFor(game, step, step.actor, memories) : [];
    const own = lacking.flatMap(({ knowers }) => knowers).find(({ player }) => player === asker);
    if (!own) continue;
    const name = nameOf(game, step.actor);
    const need = `${name} needs to know what you learnt from ${own.source}.`;
    const news = `${capitalise(own.source)}: ${own.gist.join(', ')}`;
    const suggestion = canHear ? `tell ${name} ${news}` : undefined;
    const exact = suggestion ? `Type: ${suggestion}` : `Tell ${name} this. ${news}`;
    return { rungs: [need, `${need} Telling each other is the game.`, exact], suggestion, subject: need };
  }
  return undefined;
}
