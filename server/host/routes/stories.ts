// The routes that carry a story's files: the story itself, its transcript, and its saves as Quetzal.

import { basename } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { Game } from '../../engine/game.ts';
import { flattened } from '../../protocol/blocks.ts';
import type { Account } from '../../store/accounts.ts';
import type { StoredGame } from '../../store/games.ts';
import type { Story } from '../../stories/story-file.ts';
import { readStoryFile } from '../../stories/story-file.ts';
import { MOST_SAVE_BYTES, StoryFailure } from '../../stories/story-runner.ts';
import { plainLine, squeeze } from '../../world/text.ts';
import type { Answer, BodyLimits } from '../contract/api.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import { newSeed } from '../core/story-turns.ts';
import { loadGame } from '../games/loading.ts';
import { LONGEST_SAVE_NAME, saveNamed, storeSave } from '../games/saving.ts';
import { factsAt, positionOf } from '../games/story/records.ts';
import { pagesOf } from '../games/story/transcript.ts';
import { operate } from '../operations/operation.ts';
import { addingStory } from '../operations/stories.ts';
import { adminsOnly } from './operating.ts';
import type { Deferral } from './route.ts';
import { defer, failure, route, success } from './route.ts';

const anyAccount = (): undefined => undefined;

const oneFile = z.tuple(
  [z.object({ name: z.string(), content: z.instanceof(Uint8Array) })],
  'Send one file, as a multipart form.',
);
const uploadOf = (maxBytes: number): BodyLimits => ({
  maxBytes: 1024,
  tooLarge: 'Send the file as a multipart form.',
  upload: { maxBytes, maxFiles: 1 },
});

/** A file's name, without its folders or its extension. */
const stemOf = (name: string): string =>
  squeeze(plainLine(basename(name.replaceAll('\\', '/')).replace(/\.[^.]*$/, '')));

export const uploadStory = route({
  method: 'POST',
  path: 'admin/stories',
  whyForbidden: adminsOnly,
  bodyLimits: ({ maxUploadBytes }) => uploadOf(maxUploadBytes),
  input: z.object({ files: oneFile }),
  run({ context }, { id }, { files: [{ name, content }] }) {
    const story = readStoryFile(content);
    if ('code' in story) return failure(422, `${plainLine(name)}: ${story.message}`);
    return defer(
      () => context.storyTurns.runner.begin(story, newSeed(), `account ${id}`),
      (batch, account, opening) => {
        if (opening instanceof StoryFailure) return failure(422, `${plainLine(name)} cannot begin. ${opening.reason}`);
        const { ok, text, logged } = operate(batch, account, addingStory(story), { world: stemOf(name) });
        return ok ? success({ text, world: logged?.world }) : failure(409, text);
      },
    );
  },
});

/** One of an account's own games, if it is a story. */
function storyGame(
  { store, worlds }: Context,
  account: Account,
  code: string,
): { stored: StoredGame; story: Story } | Answer {
  const stored = store.games.byCode(code.toUpperCase());
  if (!stored || !store.games.isMember(stored.id, account.id)) return failure(404, 'None of your games has that code.');
  const story = worlds.storyIn(worlds.get(stored.worldHash));
  return story ? { stored, story } : failure(422, `${stored.title} is a world, and not a Z-machine story.`);
}

export const transcript = route({
  method: 'GET',
  path: 'games/:code/transcript',
  whyForbidden: anyAccount,
  input: z.object({ code: z.string() }),
  run({ context }, account, { code }) {
    const found = storyGame(context, account, code);
    if ('status' in found) return found;
    const { count, read } = pagesOf(context, found.stored.id);
    const download = { name: `${found.stored.worldId}.txt`, contentType: 'text/plain; charset=utf-8' };
    // Play goes on between one page and the next.
    const goOn = (earlier: readonly string[]): Answer | Deferral => {
      const pages = [...earlier, flattened(read(earlier.length + 1))];
      return pages.length < count
        ? defer(nextTurn, () => goOn(pages))
        : { status: 200, body: pages.join('\n'), download };
    };
    return goOn([]);
  },
});

export const exportSave = route({
  method: 'GET',
  path: 'games/:code/quetzal',
  whyForbidden: anyAccount,
  input: z.object({ code: z.string() }),
  run(batch, account, { code }) {
    const found = storyGame(batch.context, account, code);
    if ('status' in found) return found;
    const { stored, story } = found;
    return quetzalOf(batch, account, story, loadGame(batch, stored).game, stored.worldId);
  },
});

export const exportNamedSave = route({
  method: 'GET',
  path: 'saves/:name/quetzal',
  whyForbidden: anyAccount,
  input: z.object({ name: z.string() }),
  run(batch, account, { name }) {
    const { store, worlds } = batch.context;
    const save = saveNamed(store, account.id, name);
    if (!save) return failure(404, 'You have no save of that name.');
    const world = worlds.get(save.worldHash);
    const story = worlds.storyIn(world);
    if (!story) return failure(422, `${save.title} is a world, and only a Z-machine story has Quetzal saves.`);
    return quetzalOf(batch, account, story, new Game(world, store.saves.facts(account.id, save.name)), save.name);
  },
});

function quetzalOf({ context }: Batch, { id }: Account, story: Story, game: Game, name: string): Deferral {
  const position = positionOf(game);
  const download = { name: `${name}.qzl`, contentType: 'application/octet-stream' };
  return defer(
    () => context.storyTurns.runner.exportSave(story, position, `account ${id}`),
    (_batch, _account, file) =>
      file instanceof StoryFailure ? failure(422, file.reason) : { status: 200, body: file, download },
  );
}

/** The file becomes a named save of the game's story, which `restore` then takes up like any other. */
export const importSave = route({
  method: 'POST',
  path: 'games/:code/quetzal',
  whyForbidden: anyAccount,
  bodyLimits: () => uploadOf(2 * MOST_SAVE_BYTES),
  input: z.object({ code: z.string(), files: oneFile }),
  run({ context }, account, { code, files: [file] }) {
    const found = storyGame(context, account, code);
    if ('status' in found) return found;
    return defer(
      () => context.storyTurns.runner.importSave(found.story, file.content, newSeed(), `account ${account.id}`),
      (batch, { id }, turn) => {
        if (turn instanceof StoryFailure) return failure(422, `${plainLine(file.name)}: ${turn.reason}`);
        // The game may have been restarted on another release of its story, or given up, in the meantime.
        const stored = context.store.games.byId(found.stored.id);
        if (stored?.worldHash !== found.story.hash) return failure(409, 'The game has changed in the meantime.');
        const name = stemOf(file.name).slice(0, LONGEST_SAVE_NAME).trim() || stored.worldId;
        const kept = storeSave(batch, id, { ...stored, name, savedAt: batch.now }, factsAt(turn));
        return typeof kept === 'string' ? failure(409, kept) : success(kept);
      },
    );
  },
});
