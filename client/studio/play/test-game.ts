// A test game, on the engine that the server runs. It is deterministic, so a script is all that there is to keep.

import type { Game } from '../../../server/engine/game.ts';
import { join, newGame } from '../../../server/engine/membership.ts';
import { roomOf, statusOf } from '../../../server/engine/players.ts';
import { newsFor } from '../../../server/interpreter/company.ts';
import { Interpreter } from '../../../server/interpreter/interpreter.ts';
import { withoutServer } from '../../../server/interpreter/outer-commands.ts';
import { journalOf, journalText } from '../../../server/narration/journal.ts';
import type { RichText } from '../../../server/protocol/blocks.ts';
import { messageText } from '../../../server/protocol/blocks.ts';
import type { State } from '../../../server/protocol/state.ts';
import type { Checked } from '../../../server/protocol/studio.ts';
import { type Id, playerId, type World } from '../../../server/world/world.ts';
import type { Entry } from '../../session/view.ts';

/** With no line, that player joins. They count from 1. */
export interface Cue {
  readonly player: number;
  readonly line?: string;
}

export interface Script {
  readonly seed: number;
  readonly cues: readonly Cue[];
}

interface Tester {
  readonly name: string;
  readonly interpreter: Interpreter;
  readonly entries: Entry[];
}

export const OPENING: Script = { seed: 1, cues: [{ player: 1 }] };

const IS_OVER = 'The story is over. Step back, or start over.\n';

export class TestGame {
  readonly testers: Tester[] = [];
  /** The rooms that anyone has been in, in order, each with the room that they came from. */
  readonly route: { readonly from?: Id; readonly to: Id }[] = [];
  readonly #game: Game;
  readonly #seed: number;
  readonly #played: Cue[] = [];

  constructor(world: World, { seed, cues }: Script) {
    this.#game = newGame(world, seed);
    this.#seed = seed;
    for (const cue of cues) this.#play(cue);
  }

  /** Plays only what is new, if the script goes on from this one's. Otherwise it starts over. */
  following(world: World, script: Script): TestGame {
    const goesOn = script.seed === this.#seed && this.#played.every((cue, index) => script.cues[index] === cue);
    if (world !== this.#game.world || !goesOn) return new TestGame(world, script);
    for (const cue of script.cues.slice(this.#played.length)) this.#play(cue);
    return this;
  }

  /** What a tester may say next in a conversation. */
  choicesOf({ interpreter }: Tester): State['choices'] {
    return interpreter.state({ world: '', title: '' }).choices;
  }

  /** Each tester's room. */
  get whereabouts(): Id[] {
    return this.testers.map(({ interpreter }) => roomOf(this.#game, interpreter.actor));
  }

  #play(cue: Cue): void {
    this.#played.push(cue);
    const [game, actor] = [this.#game, playerId(cue.player)];
    const from = game.place(actor);
    this.testers[cue.player - 1] ??= {
      name: `Player${cue.player}`,
      interpreter: new Interpreter(game, actor),
      entries: [],
    };
    const tester = this.testers[cue.player - 1] as Tester;
    if (cue.line !== undefined) add(tester, 'typed', cue.line);
    const output =
      cue.line === undefined
        ? tester.interpreter.narrate(join(game, actor, tester.name))
        : tester.interpreter.play(cue.line);
    game.settle();
    add(tester, 'story', output.richText);
    if (output.request?.name === 'journal')
      add(tester, 'story', journalText(journalOf(game, output.request.argument, actor), output.request.argument));
    else if (output.request) add(tester, 'notice', withoutServer(tester.interpreter, output.request).text);
    else if (cue.line !== undefined && !output.text && statusOf(game, actor) !== 'playing')
      add(tester, 'notice', IS_OVER);
    const news = newsFor(game, output);
    for (const each of this.testers) add(each, 'news', news(each.interpreter.actor));
    const rooms = [...output.moves.map((move) => move.from), roomOf(game, actor)];
    if (from === undefined) this.route.push({ to: roomOf(game, actor) });
    this.route.push(...rooms.slice(1).map((to, index) => ({ from: rooms[index], to })));
  }
}

function add({ entries }: Tester, kind: Entry['kind'], richText: RichText): void {
  const words = messageText(richText);
  if (words.text.trim()) entries.push({ id: entries.length + 1, kind, ...words });
}

/** Returns undefined if the verdict has no walkthrough. */
export function solutionOf({ walkthrough, partyWalkthrough, players = 1, seed = 1 }: Checked): Script | undefined {
  const lines = partyWalkthrough ?? walkthrough?.map((line) => ({ player: 1, line }));
  const joins = Array.from({ length: players }, (_, index) => ({ player: index + 1 }));
  return lines && { seed, cues: [...joins, ...lines] };
}
