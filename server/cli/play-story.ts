// `rushlight play` for a Z-machine story. Its saves are Quetzal files, which other interpreters read and write too.

import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { formatDiagnostic } from '../formats/diagnostic.ts';
import { DISK, worldId } from '../formats/disk.ts';
import { cannotRead } from '../formats/report.ts';
import type { LoadedStory } from '../formats/story.ts';
import { resolveLimits } from '../host/contract/limits.ts';
import { JobRunner } from '../jobs/job-runner.ts';
import { flattened } from '../protocol/blocks.ts';
import { requestIn } from '../stories/lines.ts';
import type { StoryReply } from '../stories/solo-story.ts';
import { SoloStory } from '../stories/solo-story.ts';
import type { Story } from '../stories/story-file.ts';
import { formOf } from '../stories/story-file.ts';
import { StoryFailure, StoryRunner } from '../stories/story-runner.ts';
import { mapTextOf, NO_PROOF, promptAt, stateOfStory } from '../stories/story-view.ts';
import type { Turn } from '../stories/turn.ts';
import { wrapLine } from '../transport/presentation/wrap.ts';
import { plainLine } from '../world/text.ts';

const HELP = `Whatever you type goes to the story, but for these. Put a slash before one if the story knows the same word.
  save [NAME], restore [NAME]: write or read the Quetzal file NAME.qzl.
  undo, restart, transcript, map, quit
`;

const said = (text: string, ok = true): StoryReply => ({ ok, text: `${text}\n` });
const refusal = (text: string): StoryReply => said(text, false);

export async function playStory(path: string, loaded: LoadedStory, seed: number, json = false): Promise<void> {
  for (const diagnostic of loaded.diagnostics) console.error(formatDiagnostic(diagnostic));
  if (!loaded.story) {
    process.exitCode = 1;
    return;
  }
  const runner = new StoryRunner(new JobRunner(resolveLimits()));
  const opening = await runner.begin(loaded.story, seed);
  if (opening instanceof StoryFailure) throw new Error(`${path} cannot begin. ${opening.reason}`);

  const id = worldId(path);
  const session = new StorySession(runner, loaded.story, opening, id, seed);
  const { stdin: input, stdout: output } = process;
  const isTerminal = input.isTTY && output.isTTY && !json;
  const reader = createInterface({
    input,
    output: isTerminal ? output : undefined,
    crlfDelay: Number.POSITIVE_INFINITY,
  });

  function show(reply: StoryReply): void {
    const { position, map } = session.solo;
    const prompt = session.hasQuit ? '' : promptAt(position);
    if (json) {
      const state = stateOfStory(position, map, { world: id, title: loaded.story?.title || id });
      output.write(`${JSON.stringify({ ...reply, state })}\n`);
    } else if (!isTerminal) output.write(session.hasQuit ? reply.text : `${reply.text}> `);
    else {
      output.write(
        reply.text.replace(/.+/g, (line) => (output.columns > 1 ? wrapLine(line, output.columns - 1, 0) : line)),
      );
      reader.setPrompt(prompt);
      reader.prompt();
    }
  }

  reader.on('SIGINT', () => process.exit(130));
  show({ ok: true, text: session.solo.text });
  for await (const line of reader) {
    show(await session.answer(plainLine(line).trim()));
    if (session.hasQuit) break;
  }
  input.destroy();
}

class StorySession {
  solo: SoloStory;
  hasQuit = false;
  readonly #runner: StoryRunner;
  readonly #opening: Turn;
  readonly #id: string;
  readonly #seed: number;
  #transcript: string;

  constructor(runner: StoryRunner, story: Story, opening: Turn, id: string, seed: number) {
    this.solo = new SoloStory(runner, story, opening);
    this.#runner = runner;
    this.#opening = opening;
    this.#id = id;
    this.#seed = seed;
    this.#transcript = this.solo.text;
  }

  async answer(line: string): Promise<StoryReply> {
    const { story, position, map } = this.solo;
    const request = requestIn(story, line);
    const file = /\.[a-z]+$/i.test(request?.argument ?? '')
      ? `${request?.argument}`
      : `${request?.argument || this.#id}.qzl`;
    switch (request?.name) {
      case undefined:
        return this.#transcribed(line, await this.solo.type(line));
      case 'undo':
        return this.#transcribed(line, this.solo.undo());
      case 'restart':
        return this.#transcribed(line, this.#goOnFrom(this.#opening));
      case 'restore':
        return this.#transcribed(line, await this.#restore(file));
      case 'save':
        return this.#save(file);
      case 'transcript':
        return { ok: true, text: this.#transcript };
      case 'map':
        return { ok: true, text: flattened(mapTextOf(position, map, false)) };
      case 'help':
        return { ok: true, text: HELP };
      case 'hint':
      case 'unstuck':
        return refusal(NO_PROOF);
      case 'quit':
        this.hasQuit = true;
        return said('Goodbye!');
      default:
        return refusal(`"${request?.name}" needs a server, so it does nothing here. Type /help for what does.`);
    }
  }

  #transcribed(line: string, reply: StoryReply): StoryReply {
    if (reply.ok) this.#transcript += `\n> ${line}\n${reply.text}`;
    return reply;
  }

  #goOnFrom(turn: Turn): StoryReply {
    this.solo = new SoloStory(this.#runner, this.solo.story, turn);
    return { ok: true, text: this.solo.text };
  }

  async #save(file: string): Promise<StoryReply> {
    const quetzal = await this.#runner.exportSave(this.solo.story, this.solo.position);
    if (quetzal instanceof StoryFailure) return refusal(quetzal.reason);
    try {
      if (existsSync(file) && formOf(readFileSync(file)) !== 'IFZS')
        return refusal(`${file} is not a saved game, so it was left as it is. Choose another name.`);
      writeFileSync(`${file}.partial`, quetzal, { flush: true });
      renameSync(`${file}.partial`, file);
    } catch (error) {
      return refusal(`${file} could not be written (${(error as NodeJS.ErrnoException).code}).`);
    }
    return said(`Saved to ${file}.`);
  }

  async #restore(file: string): Promise<StoryReply> {
    if (DISK.kindOf(file) !== 'file') return refusal(`There is no saved game called ${file}.`);
    let quetzal: Uint8Array;
    try {
      quetzal = readFileSync(file);
    } catch (error) {
      return refusal(`${file}: ${cannotRead(error)}`);
    }
    const turn = await this.#runner.importSave(this.solo.story, quetzal, this.#seed);
    if (turn instanceof StoryFailure) return refusal(`${file}: ${turn.reason}`);
    return { ok: true, text: `Restored from ${file}.\n${this.#goOnFrom(turn).text}` };
  }
}
