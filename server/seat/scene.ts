// All that came of a line: what its player reads, and what others should be told.
import type { Event } from '../engine/events.ts';
import type { Outcome } from '../engine/perform.ts';
import { hasFallen, roomOf } from '../engine/players.ts';
import type { Problem } from '../parser/reading.ts';
import { voiceOf, wordForActor } from '../voice/actor.ts';
import { type Sight, wordForOnlookers } from '../voice/onlookers.ts';
import type { Viewer } from '../voice/voice.ts';
import type { Ending } from '../world/language/syntax.ts';
import { WORLD_LIMITS } from '../world/limits.ts';
import type { Id } from '../world/world.ts';

/** What one line may cost, however many commands it holds. */
const LINE_LIMITS = { commands: 200, ruleSteps: 2 * WORLD_LIMITS.ruleSteps, characters: 256 * 1024 };

export class Scene {
  ok = true;
  text = '';
  readonly sights: Sight[] = [];
  readonly warnings: string[] = [];
  /** How many commands the line held. */
  commands = 0;
  ending: Ending | undefined;
  quit = false;
  /** A `say` that the world answered, and the room where it was said. */
  spoken: { readonly words: string; readonly room: Id } | undefined;
  /** The end of the line, from a command that is not the game's. */
  rest: string | undefined;
  readonly #viewer: Viewer;
  #ruleSteps = 0;
  #characters = 0;
  #isCutShort = false;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  /** Words a step's events at once, as the next step may change what they describe. */
  record({ result, events, ruleSteps }: Outcome): void {
    if (result === 'refused') this.ok = false;
    this.#ruleSteps += ruleSteps;
    for (const event of events) {
      if (event.type === 'warning') this.warnings.push(event.message);
      else if (event.type === 'ended') this.ending = event.ending;
      else if (event.type === 'quit') this.quit = true;
      if (this.#characters < LINE_LIMITS.characters || event.type === 'ended') this.#word(event);
      else this.#cutShort('characters');
    }
  }

  /** Whether the line's next command may run. If a limit is why not, the player is told. */
  admitsCommand(): boolean {
    if (this.quit || this.ending) return false;
    if (this.commands >= LINE_LIMITS.commands) this.#cutShort('commands');
    else if (this.#ruleSteps >= LINE_LIMITS.ruleSteps) this.#cutShort('ruleSteps');
    else if (this.#characters >= LINE_LIMITS.characters) this.#cutShort('characters');
    return !this.#isCutShort;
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

  #word(event: Event): void {
    const { game, actor } = this.#viewer;
    const text = wordForActor(this.#viewer, event);
    const hasCompany = game.players.size > Number(game.players.has(actor));
    const sight = hasCompany ? wordForOnlookers(game, actor, event) : undefined;
    this.text += text;
    if (sight) this.sights.push(sight);
    this.#characters += text.length + (sight?.text.length ?? 0);
  }

  #cutShort(limit: keyof typeof LINE_LIMITS): void {
    if (this.#isCutShort) return;
    this.#isCutShort = true;
    const amount = `${LINE_LIMITS[limit].toLocaleString('en')} ${limit === 'ruleSteps' ? 'rule steps' : limit}`;
    this.refuse(`That line came to ${amount}, which is the limit, so it ends here.\n`);
  }
}
