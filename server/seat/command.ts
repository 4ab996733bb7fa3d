// Plays the commands of one line, each in its turn, into a scene.

import type { Action } from '../engine/action.ts';
import { areSubstantial, recordStep } from '../engine/history.ts';
import { nameOf } from '../engine/naming.ts';
import type { Outcome } from '../engine/perform.ts';
import { hasFallen, hasScore, roomOf, scoreOf } from '../engine/players.ts';
import { seenRecord } from '../engine/records.ts';
import { CommandRun } from '../engine/step.ts';
import { exitsOf, hasHostile, isLocked } from '../engine/surroundings.ts';
import { undo } from '../engine/undo.ts';
import { go } from '../engine/verbs/go.ts';
import { plainCommands, readEntries } from '../parser/entries.ts';
import { isWorldsOwn, parseCommand, readFound } from '../parser/parse.ts';
import { mentioning } from '../parser/pronouns.ts';
import type { Problem, Reading } from '../parser/reading.ts';
import { voiceOf } from '../voice/voices.ts';
import { NONE } from '../world/collections.ts';
import type { Exit, Id } from '../world/world.ts';
import { type Intent, isDeadEnd, lastResort, meansAgain, standInFor } from './last-resort.ts';
import { noteMentions, noteRoom, noteStudy, type Sitter } from './memory.ts';
import type { Scene } from './scene.ts';
import { type Answer, saysNothingHappens } from './stock-answers.ts';
import { isEventful, routeTo, wouldKill } from './travel.ts';

/** "peruse note" is "read note", and that may be "examine note". */
const MOST_REWORDINGS = 2;

/** One command, from its first word to the tick that follows it. Its changes are one step for `undo`. */
export class PlayedCommand {
  /** The command for whoever runs the game that it turned out to be, if it did. */
  outer: string | undefined;
  /** Whether it paused for followers, and is to be played again. */
  isUnfinished = false;
  readonly #sitter: Sitter;
  readonly #scene: Scene;
  readonly #mark: number;
  #run: CommandRun;
  #isWaiting = true;
  #rewordings = 0;
  #isRetracing = false;
  /** Only a `go to` watches for what would stop it. */
  #journey: 'none' | 'quiet' | 'interrupted' = 'none';
  #standIn: string | undefined;

  constructor(sitter: Sitter, scene: Scene) {
    this.#sitter = sitter;
    this.#scene = scene;
    this.#mark = sitter.game.changes.length;
    this.#run = this.#newRun();
    scene.commands++;
    noteRoom(sitter, roomOf(sitter.game, sitter.actor));
  }

  play(typed: string): void {
    const sitter = this.#sitter;
    const isAgain = meansAgain(sitter, typed.toLowerCase()) && !isWorldsOwn(sitter, typed);
    const command = isAgain ? sitter.memory.lastCommand : typed;
    sitter.memory.lastCommand = command;
    sitter.memory.question = undefined;
    if (command === undefined) this.#scene.refuse('There is nothing to repeat.\n');
    else this.#follow(command, parseCommand(sitter, command));
    this.finish(command ?? '');
  }

  act(action: Action): Outcome['result'] {
    const sitter = this.#sitter;
    const { changes } = sitter.game;
    const mark = changes.length;
    const read = this.#scene.text.length;
    const result = this.#run.act(action);
    const made = changes.length > mark ? changes.slice(mark) : NONE;
    if (areSubstantial(made)) this.#isWaiting = false;
    if (result === 'done') noteStudy(sitter, action);
    noteMentions(sitter, action, result === 'refused' ? this.#scene.text.slice(read) : '', made);
    return result;
  }

  finish(command: string): void {
    const { game, actor } = this.#sitter;
    this.#run.finish();
    recordStep(game, this.#mark, { actor, command, isWaiting: this.#isWaiting });
    noteRoom(this.#sitter, roomOf(game, actor), this.#isRetracing);
    if (game.changes.length > this.#mark && hasScore(game.world))
      game.work.uncounted(() => {
        this.#scene.peakScore = Math.max(this.#scene.peakScore, scoreOf(game, actor));
      });
    if (this.outer === undefined) this.#scene.close();
    else this.#scene.handedOver++;
  }

  #follow(command: string, reading: Reading): void {
    const sitter = this.#sitter;
    const { action, expansion } = reading;
    const line = command.toLowerCase();
    if (expansion) return this.#playList(reading);
    const isTried = action && !isDeadEnd(sitter, line, action);
    this.#standIn = action && standInFor(sitter, line, action);
    const isHandled = isTried && this.act(action) !== 'unhandled';
    this.#standIn = undefined;
    if (isHandled) return;
    const intent = lastResort(sitter, line, reading, this.#rewordings > 0);
    if (intent && !(intent.type === 'reworded' && this.#rewordings >= MOST_REWORDINGS))
      this.#pursue(intent, Boolean(isTried));
    else if (action && !isTried) this.act(action);
    else this.#report(reading.problem ?? { type: 'no-effect' }, Boolean(isTried));
  }

  #playList(reading: Reading): void {
    const sitter = this.#sitter;
    const scene = this.#scene;
    const plain = plainCommands(sitter, reading);
    const group = plain?.map(({ x }) => x) ?? [];
    if (plain) {
      this.#run.actOnAll(plain);
      this.#isWaiting = !areSubstantial(sitter.game.changes.slice(this.#mark));
    }
    for (const entry of plain ? [] : readEntries(sitter, reading)) {
      if (entry.isOwnCommand) {
        this.#nextCommand();
        scene.close();
      }
      if (this.#run.isStopped || !scene.admitsCommand()) break;
      const x = entry.reading.action?.command?.x ?? entry.reading.action?.phrases[0]?.x;
      if (x) group.push(x);
      this.#follow(entry.line, entry.reading);
    }
    const last = group.at(-1);
    if (last) sitter.memory.mentions = { ...mentioning(sitter.game, sitter.actor, sitter.mentions ?? {}, last), group };
  }

  /** `hasBegun` says that it was tried as one of the world's phrases, and so has had its `before` rules. */
  #report(problem: Problem, hasBegun: boolean): void {
    const isMiss = !hasBegun && (problem.type === 'not-here' || problem.type === 'not-held');
    if (isMiss && !this.#run.miss()) return;
    this.#scene.recordProblem(problem);
    this.#sitter.memory.question = problem;
  }

  #pursue(intent: Intent, hasBegun: boolean): void {
    const sitter = this.#sitter;
    switch (intent.type) {
      case 'answer':
        return this.#answer(intent, hasBegun);
      case 'problem':
        return this.#report(intent.problem, hasBegun);
      case 'reworded':
        this.#rewordings++;
        return this.#follow(intent.line, parseCommand(sitter, intent.line));
      case 'outer':
        this.outer = intent.line;
        return;
      case 'undo':
        // It takes no time, even where it is also a phrase that had nothing to say.
        sitter.game.undoTo(this.#mark);
        this.#run = this.#newRun();
        this.#isRetracing = true;
        return this.#scene.record(undo(sitter.game, sitter.actor));
      case 'brief':
      case 'verbose':
        return this.#setBrief(intent.type === 'brief');
      case 'back':
        return this.#goBack();
      case 'exit':
        return void this.act(this.#going(intent.exit));
      case 'travel':
        return this.#travel(intent.rooms);
    }
  }

  #answer({ text, about, isRefusal, isAside }: Answer, hasBegun: boolean): void {
    const sitter = this.#sitter;
    const { game, actor, mentions = {} } = sitter;
    if (!isAside && hasFallen(game, actor)) return void this.act({ phrases: [], command: { ...NO_OBJECTS, verb: go } });
    if (!isAside && !hasBegun && !this.#run.idle()) return;
    this.#tell(text, isRefusal);
    if (about?.id) sitter.memory.mentions = mentioning(game, actor, mentions, about.id);
    else if (about) sitter.memory.mentions = { person: mentions.person, group: mentions.group, scenery: about.noun };
  }

  #setBrief(isBrief: boolean): void {
    if (voiceOf(this.#sitter.game.world).alwaysShowsRoom) return this.#tell('This world always shows the whole room.');
    this.#sitter.memory.isBrief = isBrief;
    this.#tell(
      isBrief
        ? 'Rooms that you have seen will be described only when you look. Type verbose to change back.'
        : 'Rooms will be described every time.',
    );
  }

  #goBack(): void {
    const { game, actor, memory } = this.#sitter;
    const previous = memory.trail.at(-2);
    const exits = exitsOf(game, roomOf(game, actor)).filter(({ to }) => to === previous);
    const exit = exits.find((each) => !isLocked(game, roomOf(game, actor), each)) ?? exits[0];
    this.#isRetracing = true;
    if (exit) this.act(this.#going(exit));
    else this.#tell("There's no way to go back.", true);
  }

  #travel(goals: readonly Id[]): void {
    const { game, actor } = this.#sitter;
    const name = nameOf(game, goals[0] ?? '');
    const shunned = new Set(this.#sitter.memory.shunned);
    this.#sitter.memory.shunned = undefined;
    let route = routeTo(game, actor, goals, shunned);
    if (route?.length === 0) return this.#tell('You are there already.');
    this.#journey = 'quiet';
    for (let exit = route?.shift(); exit && this.#scene.admitsCommand(); exit = route?.shift()) {
      const action = this.#going(exit);
      if (!hasFallen(game, actor) && wouldKill(game, actor, action)) {
        route = routeTo(game, actor, goals, shunned.add(exit));
        continue;
      }
      this.act(action);
      this.#nextCommand();
      const room = roomOf(game, actor);
      noteRoom(this.#sitter, room);
      if (goals.includes(room) || !this.#scene.admitsCommand() || hasFallen(game, actor)) return;
      if (this.#journey !== 'quiet' || room !== exit.to || hasHostile(game, room))
        return this.#tell(`You stop on the way to ${name}.`);
      this.isUnfinished = this.#sitter.pausesAtMoves;
      if (!this.isUnfinished) continue;
      this.#sitter.memory.shunned = [...shunned];
      return;
    }
    if (!route) this.#tell(`You know of no ${shunned.size > 0 ? 'safe ' : ''}way from here to ${name}.`, true);
  }

  /** Just as if the player had typed it, so that the world's phrases hear it. */
  #going({ name }: Exit): Action {
    const command = { ...NO_OBJECTS, verb: go, word: name };
    const [bare, whole] = [name, `go ${name}`].map(
      (line) => readFound(this.#sitter, command, line).action?.phrases ?? [],
    );
    return { phrases: bare?.length ? bare : (whole ?? []), command };
  }

  #tell(text: string, isRefusal = false): void {
    const result = isRefusal ? 'refused' : 'done';
    this.#scene.record({ actor: this.#sitter.actor, result, events: [{ type: 'told', text }], fired: [] });
  }

  /** Lets time pass, for a part that is a command of its own. */
  #nextCommand(): void {
    this.#run.finish();
    this.#run = this.#newRun();
    this.#scene.commands++;
  }

  #newRun(): CommandRun {
    const { game, actor } = this.#sitter;
    return new CommandRun(game, actor, (happened) => {
      const outcome = this.#withStandIn(happened);
      if (this.#journey === 'quiet' && isEventful(game, actor, outcome)) this.#journey = 'interrupted';
      this.#scene.record(this.#sitter.memory.isBrief ? this.#abridged(outcome) : outcome);
    });
  }

  /** Only the words differ, so that the world's rules see the command as they would have. */
  #withStandIn(outcome: Outcome): Outcome {
    const text = this.#standIn;
    if (!text || outcome.fired.length > 0) return outcome;
    return {
      ...outcome,
      events: outcome.events.map((event) => (saysNothingHappens(event) ? { type: 'told', text } : event)),
    };
  }

  /** With only a glance at a room that the player has come back to. */
  #abridged(outcome: Outcome): Outcome {
    const { game, actor } = this.#sitter;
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

const NO_OBJECTS = { x: '', y: '', word: '' } as const;
