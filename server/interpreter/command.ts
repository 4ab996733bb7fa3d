// Plays one command, from its first word to the tick that follows it.

import { type Action, isBareRefusal } from '../engine/action.ts';
import { areSubstantial, recordStep } from '../engine/history.ts';
import { perceive } from '../engine/perception.ts';
import type { Outcome } from '../engine/perform.ts';
import { hasFallen, hasScore, roomOf, scoreOf } from '../engine/players.ts';
import { seenRecord } from '../engine/records.ts';
import { CommandRun } from '../engine/step.ts';
import { hasHostile, isLocked } from '../engine/surroundings.ts';
import { undo } from '../engine/undo.ts';
import { go } from '../engine/verbs/go.ts';
import { waysKnownTo } from '../mapping/ways.ts';
import { trying } from '../narration/pointers.ts';
import { type Answer, betterThanMissing, commandFor, wordRemark } from '../narration/remarks.ts';
import { voiceOf } from '../narration/voices.ts';
import { isPlainList, readEntries } from '../parser/entries.ts';
import type { Act, List, Meaning, Problem, Referent, Request } from '../parser/meaning.ts';
import { mentioning } from '../parser/pronouns.ts';
import { actOf } from '../parser/verbs.ts';
import { going } from '../parser/ways.ts';
import { NONE } from '../world/collections.ts';
import type { Id } from '../world/world.ts';
import type { LineOutput } from './line-output.ts';
import { noteCompany, noteMentions, noteRoom, noteStudy, type PlayerContext, varyTexts } from './memory.ts';
import { isEventful, routeTo, wouldKill } from './travel.ts';

/** In turns. A longer wait could use up a world's deadline behind the player's back. */
const LONGEST_WAIT = 8;

/** Its changes are one step for `undo`. */
export class PlayedCommand {
  /** The command for whoever runs the game that it turned out to be, as the world had no answer to it. */
  request: Request | undefined;
  /** Whether it paused for followers, and is to be played again. */
  isUnfinished = false;
  readonly #context: PlayerContext;
  readonly #output: LineOutput;
  readonly #mark: number;
  #run: CommandRun;
  #isWaiting = true;
  #isRetracing = false;
  /** Whether the `before` rules have run, and whether any rule at all has fired. */
  #hasBegun = false;
  #hasFired = false;
  /** Only a `go to` or a `wait for` watches for what would stop it. */
  #journey: 'none' | 'quiet' | 'interrupted' = 'none';
  /** Set while an action runs that has a next best meaning, which may take the place of a bare refusal. */
  #onBareRefusal: (() => boolean) | undefined;

  constructor(context: PlayerContext, output: LineOutput) {
    this.#context = context;
    this.#output = output;
    this.#mark = context.game.changes.length;
    this.#run = this.#newRun();
    output.commands++;
    noteRoom(context, roomOf(context.game, context.actor));
    noteCompany(context);
  }

  /** `command` is what `undo` will call it. */
  play(meaning: Meaning, command: string): void {
    const { game, actor } = this.#context;
    this.#follow(meaning);
    noteCompany(this.#context);
    this.#run.finish();
    recordStep(game, this.#mark, { actor, command, isWaiting: this.#isWaiting });
    noteRoom(this.#context, roomOf(game, actor), this.#isRetracing);
    if (game.changes.length > this.#mark && hasScore(game.world))
      game.work.uncounted(() => {
        this.#output.peakScore = Math.max(this.#output.peakScore, scoreOf(game, actor));
      });
    if (this.request === undefined) this.#output.close();
    else this.#output.handedOver++;
  }

  #follow(meaning: Meaning): void {
    const context = this.#context;
    switch (meaning.type) {
      case 'action':
        return this.#attempt(meaning);
      case 'list':
        return this.#playList(meaning);
      case 'problem':
        return this.#report(meaning.problem);
      case 'remark': {
        const { remark } = meaning;
        const answer = wordRemark(context, remark);
        const x = 'x' in remark ? remark.x : undefined;
        return answer ? this.#answer(answer, x) : this.#report({ type: 'no-effect' });
      }
      case 'request':
        // A world's `restart` that does not apply must not fall through to the server's.
        if (meaning.alone || meaning.name === 'emote') this.request = meaning;
        else this.#output.refuse(`Nothing happens. To give the command instead, type /${meaning.name}.\n`);
        return;
      case 'undo':
        // It takes no time, even where it is also a phrase that had nothing to say.
        context.game.undoTo(this.#mark);
        this.#run = this.#newRun();
        this.#isRetracing = true;
        return this.#output.record(undo(context.game, context.actor));
      case 'again':
        return this.#output.refuse('There is nothing to repeat.\n');
      case 'brief':
      case 'verbose':
        return this.#setBrief(meaning.type === 'brief');
      case 'back':
        return this.#goBack();
      case 'travel':
        return this.#travel(meaning.rooms, meaning.name);
      case 'await':
        return this.#await(meaning.x);
    }
  }

  #attempt({ action, takesFirst, otherwise }: Act): void {
    const { game, actor } = this.#context;
    if (takesFirst) {
      // Taking is a command of its own, so that it takes the same time and meets the same rules as if it had been typed.
      this.#act(actOf(this.#context, takesFirst).action);
      if (game.place(takesFirst.x) !== actor || this.#output.ending) return;
      this.#nextCommand();
      const inReach = perceive(game, actor);
      const isStillHere = (id: Id): boolean => !id || inReach.withinReach.includes(id) || inReach.players.includes(id);
      if (![action.command?.x ?? '', action.command?.y ?? ''].every(isStillHere) || !this.#output.admitsCommand())
        return this.#tell('By then, the moment for the rest has passed.', true);
    }
    let next: Meaning | undefined;
    this.#onBareRefusal = () => {
      next = otherwise?.();
      // Once a rule has acted on the line as it stood, only the words of the refusal may differ.
      const isUsable = next?.type === 'remark' ? wordRemark(this.#context, next.remark) : next && !this.#hasFired;
      next = isUsable ? next : undefined;
      return next !== undefined;
    };
    const result = this.#act(action);
    this.#onBareRefusal = undefined;
    if (result === 'unhandled') next = otherwise?.() ?? { type: 'problem', problem: { type: 'no-effect' } };
    if (next) this.#follow(next);
  }

  #act(action: Action): Outcome['result'] {
    const context = this.#context;
    const { changes } = context.game;
    const mark = changes.length;
    const read = this.#output.text.length;
    const result = this.#run.act(action);
    this.#hasBegun = true;
    const made = changes.length > mark ? changes.slice(mark) : NONE;
    if (areSubstantial(made)) this.#isWaiting = false;
    if (result === 'done') noteStudy(context, action);
    varyTexts(context.game, action);
    noteMentions(context, action, result === 'refused' ? this.#output.text.slice(read) : '', made);
    return result;
  }

  #playList(list: List): void {
    const context = this.#context;
    const isPlain = isPlainList(context, list);
    const group = isPlain ? list.found.map(({ x }) => x) : [];
    if (isPlain) {
      this.#run.actOnAll(list.found);
      this.#isWaiting = !areSubstantial(context.game.changes.slice(this.#mark));
    }
    for (const entry of isPlain ? [] : readEntries(context, list)) {
      if (this.#run.isStopped || !this.#output.admitsCommand()) break;
      const x = entry.type === 'action' && (entry.action.command?.x ?? entry.action.phrases[0]?.x);
      if (x) group.push(x);
      this.#hasBegun = false;
      this.#follow(entry);
    }
    const last = group.at(-1);
    if (last)
      context.memory.mentions = { ...mentioning(context.game, context.actor, context.mentions ?? {}, last), group };
  }

  #report(problem: Problem): void {
    const context = this.#context;
    const { world } = context.game;
    const better = betterThanMissing(context, problem, context.memory.introduction ?? '');
    if (better) return this.#answer(better, undefined);
    const isMiss = !this.#hasBegun && (problem.type === 'not-here' || problem.type === 'not-held');
    if (isMiss && !this.#run.miss()) return;
    const about = problem.type === 'unknown' && problem.about?.type !== 'absent' ? problem.about : undefined;
    const advice =
      about && about.id !== context.actor ? trying(commandFor(perceive(context.game, context.actor), about)) : '';
    this.#output.refuse(voiceOf(world).problem(problem, advice, world.hasExactWording));
    context.memory.question = problem;
  }

  #answer({ text, isRefusal, isAside }: Answer, about: Referent | undefined): void {
    const context = this.#context;
    const { game, actor, mentions = {} } = context;
    if (!isAside && hasFallen(game, actor))
      return void this.#act({ phrases: [], command: { verb: go, x: '', y: '', word: '' } });
    if (!isAside && !this.#hasBegun && !this.#run.idle()) return;
    this.#tell(text, isRefusal);
    if (about?.id) context.memory.mentions = mentioning(game, actor, mentions, about.id);
    else if (about) context.memory.mentions = { person: mentions.person, group: mentions.group, scenery: about.noun };
  }

  #setBrief(isBrief: boolean): void {
    if (voiceOf(this.#context.game.world).alwaysShowsRoom) return this.#tell('This world always shows the whole room.');
    this.#context.memory.isBrief = isBrief;
    this.#tell(
      isBrief
        ? 'Rooms that you have seen will be described only when you look. Type verbose to change back.'
        : 'Rooms will be described every time.',
    );
  }

  #goBack(): void {
    const { game, actor, memory } = this.#context;
    const previous = memory.trail.at(-2);
    const exits = waysKnownTo(game, actor, roomOf(game, actor)).filter(({ to }) => to === previous);
    const exit = exits.find((each) => !isLocked(game, roomOf(game, actor), each)) ?? exits[0];
    this.#isRetracing = true;
    if (exit) this.#act(going(this.#context, exit).action);
    else this.#tell("There's no way to go back.", true);
  }

  #travel(goals: readonly Id[], name: string): void {
    const { game, actor } = this.#context;
    const shunned = new Set(this.#context.memory.shunned);
    this.#context.memory.shunned = undefined;
    let route = routeTo(game, actor, goals, shunned);
    if (route?.length === 0) return this.#tell('You are there already.');
    this.#journey = 'quiet';
    for (let exit = route?.shift(); exit && this.#output.admitsCommand(); exit = route?.shift()) {
      const { action } = going(this.#context, exit);
      if (!hasFallen(game, actor) && wouldKill(game, actor, action)) {
        route = routeTo(game, actor, goals, shunned.add(exit));
        continue;
      }
      this.#act(action);
      this.#nextCommand();
      const room = roomOf(game, actor);
      noteRoom(this.#context, room);
      if (goals.includes(room) || !this.#output.admitsCommand() || hasFallen(game, actor)) return;
      if (this.#journey !== 'quiet' || room !== exit.to || hasHostile(game, room))
        return this.#tell(`You stop on the way to ${name}.`);
      this.isUnfinished = this.#context.pausesAtMoves;
      if (!this.isUnfinished) continue;
      this.#context.memory.shunned = [...shunned];
      return;
    }
    if (!route) this.#tell(`You know of no ${shunned.size > 0 ? 'safe ' : ''}way from here to ${name}.`, true);
  }

  /** Each turn is a `wait` of its own, and anything that would stop a journey stops this too. */
  #await({ id = '', name }: Referent): void {
    const { game, actor } = this.#context;
    const isHere = (): boolean => game.place(id) === roomOf(game, actor);
    this.#tell(`You wait for ${name}.`);
    this.#journey = 'quiet';
    for (let turns = 0; turns < LONGEST_WAIT && this.#journey === 'quiet' && !isHere(); turns++) {
      if (!this.#output.admitsCommand() || !this.#run.idle()) return;
      this.#nextCommand();
    }
    if (this.#journey === 'quiet' && !isHere()) this.#tell(`There is no sign of ${name} yet.`);
  }

  #tell(text: string, isRefusal = false): void {
    const result = isRefusal ? 'refused' : 'done';
    this.#output.record({ actor: this.#context.actor, result, events: [{ type: 'told', text }], fired: [] });
  }

  /** Lets time pass, for a part that is a command of its own. */
  #nextCommand(): void {
    noteCompany(this.#context);
    this.#run.finish();
    this.#run = this.#newRun();
    this.#hasBegun = false;
    this.#output.commands++;
  }

  #newRun(): CommandRun {
    const { game, actor } = this.#context;
    return new CommandRun(game, actor, (outcome) => {
      this.#hasFired ||= outcome.fired.length > 0;
      const isBare = outcome.fired.length === 0 && outcome.events.length === 1 && outcome.events.some(isBareRefusal);
      if (isBare && this.#onBareRefusal?.()) return;
      if (this.#journey === 'quiet' && isEventful(game, actor, outcome)) this.#journey = 'interrupted';
      this.#output.record(this.#context.memory.isBrief ? this.#abridged(outcome) : outcome);
    });
  }

  /** With only a glance at a room that the player has come back to. */
  #abridged(outcome: Outcome): Outcome {
    const { game, actor } = this.#context;
    const isFirstSight = (room: Id): boolean =>
      game.changes.slice(this.#mark).some(({ after }) => after.entity === actor && after.property === seenRecord(room));
    const events = outcome.events.map((event, index) => {
      const isOwn = (event.subject ?? outcome.actor) === actor;
      const isArrival = isOwn && event.type === 'viewed' && outcome.events[index - 1]?.type === 'arrived';
      return isArrival && !isFirstSight(event.of) ? { ...event, view: 'glance' as const } : event;
    });
    return { ...outcome, events };
  }
}
