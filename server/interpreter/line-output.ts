// All that came of a line, or of something that nobody typed: what its own player reads, and what the others do.

import type { Event } from '../engine/events.ts';
import { isFinale } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import { addEntry, creditsOf, type Entry, keepEnding } from '../engine/journal.ts';
import { nameOf } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import type { Outcome } from '../engine/perform.ts';
import { hasFallen } from '../engine/players.ts';
import { wayBetween, wordEvent } from '../narration/events.ts';
import { englishOf } from '../narration/sentences.ts';
import type { Viewer } from '../narration/voice.ts';
import { voiceOf } from '../narration/voices.ts';
import type { Request } from '../parser/meaning.ts';
import type { RichText } from '../protocol/blocks.ts';
import { flattened, RichTextWriter } from '../protocol/blocks.ts';
import type { Option } from '../protocol/options.ts';
import type { Ending } from '../world/language/syntax.ts';
import { type Id, NOBODY } from '../world/world.ts';
import { type OnlookerMessage, onlookerMessageOf, readingOf } from './onlookers.ts';
import { keepSecrets, publicPartOf, secretDeedOf } from './secrets.ts';
import { discoveryIn, entriesFor, lastWords, MOST_FINDS_NOTED, withRevelations } from './story.ts';

/** Past these a line stops early, and what it has done so far stands. */
export const LINE_LIMITS = { commands: 200, characters: 256 * 1024 };

/** What others read of one player's line is sent once for each of them, so it stops sooner. */
const MOST_CHARACTERS_FOR_OTHERS = 8 * 1024;
const NEVER_LOST: ReadonlySet<Event['type']> = new Set(['left', 'arrived', 'ended']);

const OUTSIDE_ASCII = /[^\0-\x7f]/;
const ASCII = /[\0-\x7f]+/g;
/** Outside ASCII, a character must be checked for what it looks like, and measured for wrapping. */
const WORK_FOR_A_WIDE_CHARACTER = 4;
const workFor = (text: string): number =>
  OUTSIDE_ASCII.test(text) ? WORK_FOR_A_WIDE_CHARACTER * text.replace(ASCII, '').length : 0;

/** What is written to it is what its own player reads. */
export class LineOutput extends RichTextWriter {
  /** Whose reply it is. With nobody, everything is in `onlookerMessages`. */
  readonly player: Id;
  ok = true;
  readonly onlookerMessages: OnlookerMessage[] = [];
  readonly warnings: string[] = [];
  /** How many commands the line held. */
  commands = 0;
  /** How many of them were gestures or the like, which turned out to be for whoever runs the game. */
  handedOver = 0;
  /** The highest score that its player had after any of them. */
  peakScore = Number.NEGATIVE_INFINITY;
  /** How much of its budget the line used. */
  work = 0;
  /** `isFinale` says that it ends the story for the whole party. */
  readonly endings: { readonly player: Id; readonly ending: Ending; readonly isFinale: boolean }[] = [];
  /** Whether a private rule answered, so that not even the line's own words may be passed on. */
  isPrivate = false;
  /** The moves of its own player. One that a rule made may have no exit. */
  readonly moves: { readonly from: Id; readonly exit: string | undefined }[] = [];
  /** The number of the first entry that it made in the journal. */
  firstEntry: number | undefined;
  /** After a win: for onlookers whose messages hold a part of the ending, the rest of it. */
  endingLeftFor: ReadonlyMap<Id, string> | undefined;
  /** Whether the world's clock moved. */
  hasTicked = false;
  quit = false;
  /** A `say` that the world answered, and the room where it was said. */
  spoken: { readonly words: string; readonly room: Id } | undefined;
  /** The command that ended the line, if it is for whoever runs the game. */
  request: Request | undefined;
  /** What `options` listed. */
  options: readonly Option[] | undefined;
  /** The end of the line, where the interpreter paused after a move. */
  unplayed: string | undefined;
  readonly #viewer: Viewer;
  #characters = 0;
  #charactersForOthers = 0;
  #finds = 0;
  #isCutShort = false;

  /** For what happened with no player waiting for a reply, such as somebody falling asleep. */
  static of(game: Game, outcome: Outcome): LineOutput {
    const output = new LineOutput({ game, player: NOBODY, screenReader: false });
    game.work.viewing(() => output.record(outcome));
    return output;
  }

  constructor(viewer: Viewer) {
    super();
    this.#viewer = viewer;
    this.player = viewer.player;
  }

  /** How the story ended for its own player, if it did. */
  get ending(): Ending | undefined {
    return this.endings.findLast(({ player, isFinale }) => isFinale || player === this.player)?.ending;
  }

  /** Words a step's events at once, as the next step may change what they describe. */
  record(outcome: Outcome): void {
    const { game } = this.#viewer;
    const { actor, result } = outcome;
    if (result === 'refused') this.ok = false;
    if (actor === NOBODY) this.hasTicked = true;
    const isOwn = (event: Event): boolean => (event.subject ?? actor) === this.player;
    const firstMove = outcome.events.find((event) => event.type === 'left' && isOwn(event));
    const origin = firstMove?.type === 'left' ? firstMove.room : (game.place(this.player) ?? NOBODY);
    const shared = publicPartOf(outcome);
    const discovery = discoveryIn(game, shared);
    const win = outcome.events.find(isFinale);
    const secretDeed = shared === outcome ? undefined : secretDeedOf(outcome);
    const seen = discovery ?? (secretDeed === undefined ? undefined : { deed: secretDeed, texts: new Map() });
    this.isPrivate ||= outcome.fired.some((rule) => rule.isPrivate);
    // Everyone is told of the party's ending at length, so the room need not read it twice.
    const isShown = seen && !win && game.players.size > 1;

    let here = origin;
    for (const event of isShown ? withRevelations(outcome, seen, origin) : outcome.events) {
      if (win && event.type === 'acted') continue;
      const subject = event.subject ?? actor;
      if (event.type === 'warning') this.warnings.push(event.message);
      else if (event.type === 'ended')
        this.endings.push({ player: subject, ending: event.ending, isFinale: isFinale(event) });
      else if (event.type === 'quit') this.quit = true;
      else if (event.type === 'arrived' && isOwn(event)) here = event.room;
      else if (event.type === 'left' && isOwn(event))
        this.moves.push({ from: event.room, exit: event.exit?.name ?? wayBetween(game, event.room, event.to) });
      if (this.#characters < LINE_LIMITS.characters || event.type === 'ended') this.#word(actor, event, here);
      else this.#cutShort('characters');
    }
    for (const entry of entriesFor(game, shared, discovery, actor === NOBODY ? NOBODY : origin)) this.#note(entry);
    if (shared !== outcome) keepSecrets(game, outcome);
    if (win?.type === 'ended') this.#noteWin(shared, win.subject ?? actor, win);
  }

  /** Whether the line's next command may run. If a limit is why not, the player is told. */
  admitsCommand(): boolean {
    if (this.quit || this.ending) return false;
    if (this.commands >= LINE_LIMITS.commands) this.#cutShort('commands');
    else if (this.#characters >= LINE_LIMITS.characters) this.#cutShort('characters');
    return !this.#isCutShort;
  }

  refuse(text: string): void {
    this.ok = false;
    this.write(text);
  }

  /** Ends the reply to one command, in a voice that always does so with the room. */
  close(): void {
    const { game, player } = this.#viewer;
    const voice = voiceOf(game.world);
    if (!voice.alwaysShowsRoom || this.quit || this.ending) return;
    // One who has fallen is shown the room only on asking, as `look` says nothing else in such a voice.
    if (hasFallen(game, player) && this.text) return;
    this.#add(voice.room(perceive(game, player)));
  }

  /** Charges its texts to the budget of work. It is done once, at the end, as reading a text joins up its pieces. */
  charged(): this {
    const { work } = this.#viewer.game;
    work.spend(workFor(this.text));
    for (const { richText } of this.onlookerMessages) work.spend(workFor(flattened(richText)));
    return this;
  }

  #note(entry: Entry): void {
    if (entry.kind === 'find' && !entry.detail && ++this.#finds > MOST_FINDS_NOTED) return;
    const number = addEntry(this.#viewer.game, entry);
    this.firstEntry ??= number;
  }

  #noteWin(outcome: Outcome, winner: Id, { room, ...win }: Extract<Event, { type: 'ended' }>): void {
    const { game } = this.#viewer;
    const text = englishOf(game, win.text);
    const deed = outcome.deed?.worded() ?? '';
    const whole = lastWords(game, outcome, winner);
    this.#note({ kind: 'ending', who: nameOf(game, winner), room, deed, detail: '' });
    keepEnding(game, { text: whole, deed, credits: creditsOf(game) });
    // A tick, or TELL, may have told others the same.
    const told = outcome.events.flatMap((event) => ('readers' in event ? event.readers : (event.subject ?? [])));
    const hasReadTheRest = (player: Id): boolean =>
      [lastWords(game, outcome, player), text].filter(Boolean).join('\n') === whole;
    this.endingLeftFor = new Map([...new Set(told)].filter(hasReadTheRest).map((player) => [player, text]));
  }

  /** `here` is where its own player was at that moment. */
  #word(actor: Id, event: Event, here: Id): void {
    const { subject = actor } = event;
    const { game } = this.#viewer;
    const { player } = this;
    const isOwn = subject === player && player !== NOBODY;
    const hasCompany = game.players.size > Number(game.players.has(player));
    if (isOwn) this.#add(wordEvent(this.#viewer, subject, event));
    const isLost = isOwn && this.#charactersForOthers > MOST_CHARACTERS_FOR_OTHERS && !NEVER_LOST.has(event.type);
    const message = (hasCompany && !isLost) || !isOwn ? onlookerMessageOf(game, actor, event, isOwn) : undefined;
    if (!message) return;
    if (!isOwn) this.#add(readingOf(message, player, here));
    this.onlookerMessages.push(message);
    const { length } = flattened(message.richText);
    this.#characters += length;
    if (!isOwn || message.room === undefined || NEVER_LOST.has(event.type)) return;
    this.#charactersForOthers += length;
    if (this.#charactersForOthers > MOST_CHARACTERS_FOR_OTHERS)
      this.onlookerMessages.push({ ...message, richText: `${nameOf(game, player)} does a good deal more.\n` });
  }

  /** Even one text may be too long to send. */
  #add(richText: RichText): void {
    const text = flattened(richText);
    const isTooLong = text.length > LINE_LIMITS.characters;
    this.write(isTooLong ? `${text.slice(0, LINE_LIMITS.characters)}\n` : richText);
    this.#characters += text.length;
    if (isTooLong) this.#cutShort('characters');
  }

  #cutShort(limit: keyof typeof LINE_LIMITS): void {
    if (this.#isCutShort) return;
    this.#isCutShort = true;
    const amount = `${LINE_LIMITS[limit].toLocaleString('en')} ${limit}`;
    this.refuse(`That line came to ${amount}, which is the limit, so it ends here.\n`);
  }
}
