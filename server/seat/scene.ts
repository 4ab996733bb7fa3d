// All that came of a line: what its player reads, and what others should be told.
import type { Outcome } from '../engine/perform.ts';
import { hasFallen, roomOf } from '../engine/players.ts';
import type { Problem } from '../parser/reading.ts';
import { voiceOf, wordForActor } from '../voice/actor.ts';
import { type Sight, wordForOnlookers } from '../voice/onlookers.ts';
import type { Viewer } from '../voice/voice.ts';
import type { Ending } from '../world/language/syntax.ts';

export class Scene {
  ok = true;
  text = '';
  readonly sights: Sight[] = [];
  readonly warnings: string[] = [];
  /** How many commands the line held. */
  commands = 0;
  ending: Ending | undefined;
  quit = false;
  /** Lines that began with an outer command's word but went to the world. */
  readonly intercepted: string[] = [];
  /** The end of the line, from a command that is not the game's. */
  rest: string | undefined;
  readonly #viewer: Viewer;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  /** Words a step's events at once, as the next step may change what they describe. */
  record({ result, events }: Outcome): void {
    const { game, actor } = this.#viewer;
    const hasCompany = game.players.size > Number(game.players.has(actor));
    if (result === 'refused') this.ok = false;
    for (const event of events) {
      this.text += wordForActor(this.#viewer, event);
      if (event.type === 'warning') this.warnings.push(event.message);
      else if (event.type === 'ended') this.ending = event.ending;
      else if (event.type === 'quit') this.quit = true;
      const sight = hasCompany && wordForOnlookers(game, actor, event);
      if (sight) this.sights.push(sight);
    }
  }

  recordProblem(problem: Problem): void {
    this.refuse(voiceOf(this.#viewer.game.world).problem(problem));
  }

  refuse(text: string): void {
    this.ok = false;
    this.text += text;
  }

  /** Ends the reply to one command, in a voice that always does so with the room. */
  close(): void {
    const { game, actor } = this.#viewer;
    const voice = voiceOf(game.world);
    if (!voice.alwaysShowsRoom || this.quit || this.ending || hasFallen(game, actor)) return;
    this.text += voice.room(this.#viewer, roomOf(game, actor));
  }
}
