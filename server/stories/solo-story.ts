// A story with one player and no server, as `play` and `check` run it.

import { flattened } from '../protocol/blocks.ts';
import type { Story } from './story-file.ts';
import type { StoryMap } from './story-map.ts';
import { withTurn } from './story-map.ts';
import { StoryFailure, type StoryRunner } from './story-runner.ts';
import { MOST_UNDONE, NOTHING_TO_UNDO, STORY_HAS_ENDED, turnUndone, undoneText, withEnding } from './story-view.ts';
import type { Position, Turn } from './turn.ts';

export interface StoryReply {
  readonly ok: boolean;
  readonly text: string;
}

export class SoloStory {
  position: Position;
  map: StoryMap;
  readonly story: Story;
  readonly #runner: StoryRunner;
  readonly #earlier: { readonly typed: string; readonly position: Position }[] = [];

  /** `first` is the story's opening, or a save of it. */
  constructor(runner: StoryRunner, story: Story, first: Turn) {
    this.#runner = runner;
    this.story = story;
    this.position = first.position;
    this.map = withTurn([], '', first);
  }

  get text(): string {
    return flattened(withEnding(this.position));
  }

  async type(line: string): Promise<StoryReply> {
    if (this.position.awaited === 'nothing') return { ok: false, text: `${STORY_HAS_ENDED}\n` };
    const turn = await this.#runner.play(this.story, this.position, line);
    if (turn instanceof StoryFailure) return { ok: false, text: `${turnUndone(turn.reason)}\n` };
    this.#earlier.push({ typed: line, position: this.position });
    if (this.#earlier.length > MOST_UNDONE) this.#earlier.shift();
    this.position = turn.position;
    this.map = withTurn(this.map, line, turn);
    return { ok: true, text: this.text };
  }

  undo(): StoryReply {
    const earlier = this.#earlier.pop();
    if (!earlier) return { ok: false, text: `${NOTHING_TO_UNDO}\n` };
    this.position = earlier.position;
    return { ok: true, text: flattened(undoneText(earlier.typed, earlier.position)) };
  }
}
