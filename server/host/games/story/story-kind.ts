// A game of a Z-machine story: a party at one keyboard, who share its hero.

import { ERASED_NAME } from '../../../engine/anonymity.ts';
import type { Fact } from '../../../engine/fact.ts';
import type { Game } from '../../../engine/game.ts';
import { join, wake } from '../../../engine/membership.ts';
import { nameOf } from '../../../engine/naming.ts';
import { isAsleep } from '../../../engine/players.ts';
import { LineOutput } from '../../../interpreter/line-output.ts';
import { byName, explanationOf, type Request, readRequest } from '../../../interpreter/outer-commands.ts';
import { partyOf } from '../../../interpreter/party.ts';
import type { RichText } from '../../../protocol/blocks.ts';
import { flattened, joined } from '../../../protocol/blocks.ts';
import type { Nameable } from '../../../protocol/options.ts';
import type { Chart, State } from '../../../protocol/state.ts';
import { requestIn } from '../../../stories/lines.ts';
import type { Story } from '../../../stories/story-file.ts';
import type { StoryMap } from '../../../stories/story-map.ts';
import { chartOfStory } from '../../../stories/story-map.ts';
import { StoryFailure } from '../../../stories/story-runner.ts';
import { mapTextOf, promptAt, stateOfStory, withEnding } from '../../../stories/story-view.ts';
import type { Id } from '../../../world/world.ts';
import type { Batch } from '../../core/batch.ts';
import type { Context } from '../../core/context.ts';
import type { Exchange } from '../../core/exchange.ts';
import type { GameKind, Greeting, Handover, Overlook, PlayerProgress } from '../../core/game-kind.ts';
import { NotReady } from '../../core/not-ready.ts';
import type { Player, Presence } from '../../core/player.ts';
import type { RunningGame } from '../../core/running-game.ts';
import { publishOutput } from '../audience.ts';
import { recap } from '../recap.ts';
import type { Suggestions } from './driving.ts';
import { drive, letGo, suggest, takeSuggestion } from './driving.ts';
import { driverOf, factsAt, mapOf, positionOf, setDriver, setUnreadFrom, unreadFrom } from './records.ts';
import { recapOf, showTranscript, transcribe, turnText } from './transcript.ts';
import { playTurn, undoTurn } from './turns.ts';

const COMMANDS = byName([
  { usage: 'undo', help: "Take back the party's last turn." },
  { usage: 'transcript [PAGE]', help: 'Read the story so far.' },
  { usage: 'map', help: 'Draw the rooms that the party has walked through.' },
  { usage: 'drive [NAME|all]', help: "Give one player the keyboard, and make the others' lines suggestions." },
  { usage: 'accept [NAME]', help: 'As the driver, play the latest suggestion.' },
]);

const HELP = `This is a story with one hero, whom you all share. Whatever you type goes to the story, and everyone reads it.
Begin a line with ' to talk, or with / for the server's command where the story knows the same word.
${[...COMMANDS.values()].map((command) => `  ${explanationOf(command)}`).join('')}`;

const MOST_SUGGESTIONS_SHOWN = 4;
const MOST_TURNS_OVERLOOKED = 20;

export class StoryKind implements GameKind {
  readonly firstAdvice = "Type /help for the server's commands, and /invite to bring a friend.";
  readonly #story: Story;
  readonly #parts: Pick<Context, 'store' | 'storyTurns'>;
  readonly #suggestions: Suggestions = new Map();
  #drawn: { readonly map: StoryMap; readonly chart: Chart } | undefined;

  constructor(story: Story, parts: Pick<Context, 'store' | 'storyTurns'>) {
    this.#story = story;
    this.#parts = parts;
  }

  freshFacts(): Fact[] {
    const opening = this.#parts.storyTurns.opening(this.#story);
    if (opening instanceof StoryFailure) throw new NotReady(`That story cannot begin. ${opening.reason}`);
    return factsAt(opening);
  }

  begin(batch: Batch, running: RunningGame): void {
    const game = batch.edit(running);
    setDriver(game, undefined);
    for (const member of game.players) setUnreadFrom(game, member, 0);
    this.#parts.store.storyHistory.forgetPositions(running.id);
    transcribe(batch.context, running, undefined, null, withEnding(positionOf(game)));
  }

  greet(
    batch: Batch,
    { entity, account }: Player,
    { running }: Presence,
    greeting: Greeting,
    wasPresent: boolean,
  ): RichText {
    const { game } = running;
    const wasAwake = game.exists(entity) && !isAsleep(game, entity);
    const arrival = game.exists(entity) ? wake(game, entity) : join(game, entity, account.name);
    publishOutput(batch, running, LineOutput.of(game, arrival));
    const unread = unreadFrom(game, entity);
    setUnreadFrom(game, entity, 0);

    if (greeting === 'briefly') {
      if (unread) return recapOf(batch.context, running, 'While you were away', unread);
      // After a crash, the last turn may have been committed and never delivered.
      return wasAwake && !wasPresent ? positionOf(game).passage : '';
    }
    const driver = driverOf(game);
    const company = recap(running, entity, []) + (driver ? `${nameOf(game, driver)} has the keyboard.\n` : '');
    return joined(recapOf(batch.context, running, 'The story so far'), company && `\n${company}`);
  }

  release(batch: Batch, running: RunningGame, entity: Id): void {
    batch.setEntry(this.#suggestions, entity, undefined);
    letGo(batch, running, entity);
  }

  play(exchange: Exchange, player: Player, { running }: Presence, line: string): Handover {
    const request = requestIn(this.#story, line);
    if (!request || request.name === 'undo') this.#type(exchange, player, running, request ? 'undo' : line);
    else if (!this.#runOwn(exchange, player, running, request)) return { request };
    return {};
  }

  canUndo({ id }: RunningGame): boolean {
    return this.#parts.store.storyHistory.hasPositions(id);
  }

  prompt({ game }: RunningGame): string {
    return promptAt(positionOf(game));
  }

  state(running: RunningGame, entity: Id, wantsMap: boolean): State {
    const { game, label } = running;
    const position = positionOf(game);
    const state = stateOfStory(position, mapOf(game), label);
    const driver = driverOf(game);
    const suggestions = [...this.#suggestions]
      .slice(-MOST_SUGGESTIONS_SHOWN)
      .map(([by, line]) => ({ name: nameOf(game, by), line }));
    const { id: roomId, name: room } = state.room;
    return Object.assign(state, {
      story: {
        awaited: position.awaited,
        driver: driver && nameOf(game, driver),
        suggestions: driver === entity ? suggestions : undefined,
      },
      canUndo: (position.awaited === 'nothing' && this.canUndo(running)) || undefined,
      map: wantsMap && mapOf(game).length > 0 ? this.#chartOf(game) : undefined,
      nameable: wantsMap ? position.inventory.map((name): Nameable => ({ name, kind: 'carried' })) : undefined,
      party: wantsMap ? partyOf(game, entity, running)?.map((member) => ({ ...member, room, roomId })) : undefined,
    });
  }

  progress({ game, pin }: RunningGame): PlayerProgress {
    const { room = '', roomName, score = null, awaited } = positionOf(game);
    return {
      roomId: String(room),
      roomName: roomName || pin.title,
      roomsSeen: mapOf(game).length,
      rooms: 0,
      score,
      hasEnded: awaited === 'nothing',
    };
  }

  overlook({ game, id }: RunningGame): Overlook {
    const turns = this.#parts.store.storyHistory.latest(id, 0, MOST_TURNS_OVERLOOKED);
    return {
      map: this.#chartOf(game),
      journal: turns.flatMap(({ who, typed, passage }) => {
        const name = who ?? ERASED_NAME;
        const text = `${name} types "${typed}".`;
        return typed === null ? [] : { kind: 'deed', who: name, text, detail: flattened(passage).trimEnd() };
      }),
      carriedBy: () => positionOf(game).inventory,
    };
  }

  /** A line for the story, or `undo`. */
  #type(exchange: Exchange, player: Player, running: RunningGame, line: string): void {
    const { game, isPublic } = running;
    const driver = driverOf(game);
    if (driver && driver !== player.entity) return suggest(exchange, player, running, this.#suggestions, line);
    // A typed line is read by everyone, now or in the transcript, so it would be a way round a mute.
    if (player.account.isMuted && (isPublic || game.players.size > 1))
      return exchange.refuse('An admin has muted you, so you cannot type in a story that others share.');
    if (line === 'undo') undoTurn(exchange, player, running);
    else playTurn(exchange, player, running, this.#story, line);
  }

  /** Says whether that is all there is to do. */
  #runOwn(exchange: Exchange, player: Player, running: RunningGame, { name, argument }: Request): boolean {
    const { game } = running;
    const topic = name === 'help' ? COMMANDS.get(readRequest(argument).name) : undefined;
    if (topic) exchange.write(explanationOf(topic));
    else if (name === 'help' && !argument) exchange.write(HELP);
    else if (name === 'transcript') showTranscript(exchange, running, argument);
    else if (name === 'drive') drive(exchange, player, running, this.#suggestions, argument);
    else if (name === 'accept') this.#accept(exchange, player, running, argument);
    else if (name === 'map') {
      const screenReader = player.preferences.screenReader ?? exchange.session.peer.declaresScreenReader;
      exchange.write(mapTextOf(positionOf(game), mapOf(game), screenReader));
    }
    return topic !== undefined || COMMANDS.has(name);
  }

  #accept(exchange: Exchange, player: Player, running: RunningGame, name: string): void {
    if (driverOf(running.game) !== player.entity) return exchange.refuse('Only the driver can accept a suggestion.');
    const line = takeSuggestion(exchange, running, this.#suggestions, name);
    if (line === undefined) return;
    exchange.write(turnText({ who: player.account.name, typed: line, passage: '' }));
    this.#type(exchange, player, running, line);
  }

  #chartOf(game: Game): Chart {
    const map = mapOf(game);
    if (this.#drawn?.map !== map) this.#drawn = { map, chart: chartOfStory(map) };
    return this.#drawn.chart;
  }
}
