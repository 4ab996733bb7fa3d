// `rushlight play`: one terminal, no server and no database. Only the game goes to standard output.

import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { loadStory } from '../formats/story.ts';
import { openWorld } from './open-world.ts';
import type { Reading } from './solo.ts';
import { Solo, type SoloReply } from './solo.ts';

interface PlayOptions {
  readonly seed?: number;
  readonly players?: number;
  readonly json?: boolean;
}

export async function play(path: string, { seed = randomInt(2 ** 32), players = 1, json }: PlayOptions): Promise<void> {
  const story = loadStory(path);
  if (story && players > 1) throw new Error('A story has one hero, so --players does not apply to it.');
  if (story) return (await import('./play-story.ts')).playStory(path, story, seed, json);
  const opened = openWorld(path);
  if (!opened) return;
  const solo = new Solo(opened, { seed, players }, (warning) => console.error(`warning: ${warning}`));
  if (json) await playPiped(solo, (reply) => `${JSON.stringify({ ...reply, state: solo.state() })}\n`);
  else if (process.stdin.isTTY && process.stdout.isTTY) await playOnTerminal(solo);
  else await playPiped(solo, (reply) => asText(reply) + (solo.isOver ? '' : solo.prompt));
  process.stdin.destroy();
}

/** What the others read follows the reply, with the reader's number in the margin. */
function asText({ text, others = [] }: SoloReply): string {
  const inMargin = ({ player, text }: Reading): string =>
    `${text.trimEnd().replace(/^(?=(.?))/gm, (_, first) => `${player}|${first && ' '}`)}\n`;
  return text + others.map(inMargin).join('');
}

async function playPiped(solo: Solo, print: (reply: SoloReply) => string): Promise<void> {
  process.stdout.write(print(solo.opening));
  if (solo.isOver) return;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    process.stdout.write(print(await solo.answer(line)));
    if (solo.isOver) return;
  }
}

async function playOnTerminal(solo: Solo): Promise<void> {
  const { wrapLine } = await import('../transport/presentation/wrap.ts');
  const { stdin: input, stdout: output } = process;
  const show = (text: string): boolean =>
    output.write(output.columns > 1 ? text.replace(/.+/g, (line) => wrapLine(line, output.columns - 1, 0)) : text);
  const history: string[] = [];
  let isHungUp = false;
  input.once('end', () => {
    isHungUp = true;
  });

  show(asText(solo.opening));
  // Ctrl-D closes the reader but not the terminal, so a new reader carries on.
  while (!solo.isOver && !isHungUp) {
    const reader = createInterface({ input, output, history, prompt: solo.prompt });
    reader.on('SIGINT', () => {
      output.write('\n');
      process.exit(130);
    });
    reader.prompt();
    for await (const line of reader) {
      if (solo.hasFallen && line.trim().toLowerCase() !== 'undo') break;
      show(asText(await solo.answer(line)));
      if (solo.isOver && !solo.hasFallen) break;
      reader.setPrompt(solo.hasFallen ? 'Type undo to take that back, or press Enter to leave. ' : solo.prompt);
      reader.prompt();
    }
    reader.close();
    if (!solo.isOver) output.write("\nUse 'quit' to exit.\n");
  }
}
