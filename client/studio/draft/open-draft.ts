// A draft that is being edited. It saves itself after each pause, and no edit, here or elsewhere, is ever dropped.

import type { DraftContent, DraftFiles, Saved } from '../../../server/protocol/studio.ts';
import { type Answer, isPassing, type Request } from '../../session/requests.ts';
import { applyChanges } from '../document/json-edits.ts';
import { readBuildable } from '../document/reading.ts';
import { draftPath } from '../requests.ts';
import { isSame, merge } from './merge.ts';
import type { Edits, UnsavedEdits, Version } from './unsaved.ts';

export type SaveStatus =
  | { readonly type: 'saved' | 'saving' }
  /** `waiting` tries again by itself, and `refused` at the next edit. */
  | { readonly type: 'waiting' | 'refused'; readonly why: string }
  /** Nothing is saved until the author chooses. */
  | { readonly type: 'conflict'; readonly theirs: Stored };

/** A revision as the server has it. */
export type Stored = Version & Pick<Saved, 'format' | 'diagnostics'>;

export interface DraftOptions {
  readonly request: Request;
  readonly unsaved: UnsavedEdits;
  readonly onChange: () => void;
  /** The files changed by no edit made here. */
  readonly onOutsideEdit: (notice: string) => void;
}

const PAUSE_MS = 500;
const RETRY_MS = 3000;

export class OpenDraft {
  readonly slug: string;
  status: SaveStatus = { type: 'saved' };
  stored: Stored;
  /** False if the browser would not keep the edits that the server does not have. */
  isKept = true;
  readonly tab = Math.random().toString(36).slice(2);
  readonly #options: DraftOptions;
  readonly #leftBehind: [tab: string, edits: Edits][];
  #edits: Edits;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #working: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(content: DraftContent, options: DraftOptions) {
    this.slug = content.slug;
    this.stored = content;
    this.#options = options;
    this.#edits = { base: content, files: content.files };
    this.#leftBehind = [...options.unsaved.leftBehind];
  }

  get files(): DraftFiles {
    return this.#edits.files;
  }

  edit(files: DraftFiles): void {
    this.#keep({ ...this.#edits, files });
    if (this.status.type === 'conflict' || this.status.type === 'waiting') return this.#options.onChange();
    this.#report({ type: 'saving' });
    this.#saveAfter(PAUSE_MS);
  }

  /** Saves at once, and says whether the server now has everything. */
  save(): Promise<boolean> {
    clearTimeout(this.#timer);
    return this.#inTurn(async () => {
      if (this.status.type === 'conflict') return false;
      while (this.#hasUnsaved || this.#takeLeftBehind()) {
        const obstacle = await this.#send();
        if (!obstacle) continue;
        this.#report(obstacle);
        if (obstacle.type === 'waiting' && !this.#isClosed) this.#saveAfter(RETRY_MS);
        return false;
      }
      this.#report({ type: 'saved' });
      return true;
    });
  }

  /** Takes up what another tab has saved, before an edit here can clash with it. */
  async refresh(): Promise<void> {
    await this.#inTurn(async () => {
      const latest = await this.#options.request<DraftContent>('GET', draftPath(this.slug));
      if (latest.ok && !this.#hasUnsaved && latest.body.revision !== this.#edits.base.revision) this.#join(latest.body);
    });
    await this.save();
  }

  /** Ends a conflict. The side that is not kept becomes a draft of its own first. Returns why not, if that fails. */
  settle(kept: 'mine' | 'theirs', copyTitle: string): Promise<string | undefined> {
    return this.#inTurn(async () => {
      if (this.status.type !== 'conflict') return undefined;
      const { theirs } = this.status;
      const [files, other] = kept === 'mine' ? [this.files, theirs.files] : [theirs.files, this.files];
      const copy = await this.#options.request<Saved>('POST', 'drafts', {
        title: copyTitle,
        files: retitled(other, copyTitle),
      });
      if (!copy.ok) return copy.error;
      this.#rebase(theirs, files);
      this.#options.onOutsideEdit(`The other version is now a draft of its own, “${copy.body.slug}”.`);
      this.#report({ type: 'saving' });
      void this.save();
      return undefined;
    });
  }

  /** One last try. What it does not save waits in the browser for the next visit. */
  close(): void {
    this.#isClosed = true;
    void this.save();
  }

  get #hasUnsaved(): boolean {
    const { base, files, sent } = this.#edits;
    return sent !== undefined || !isSame(files, base.files);
  }

  /** A save that had no answer is sent again unchanged, so that it can be recognised if it was stored after all. */
  async #send(): Promise<SaveStatus | undefined> {
    const { request } = this.#options;
    const { base, files, sent = files } = this.#edits;
    const path = draftPath(this.slug);
    this.#keep({ base, files, sent });
    let answer: Answer<Omit<Stored, 'files'>> = await request<Saved>('PUT', path, { files: sent, base: base.revision });
    if (!answer.ok && (answer.status === 409 || answer.status === 404)) {
      const latest = await request<DraftContent>('GET', path);
      if (latest.ok && !isSame(latest.body.files, sent)) return this.#join(latest.body);
      // It was deleted elsewhere, and these edits bring it back.
      answer = !latest.ok && latest.status === 404 ? await request<Saved>('PUT', path, { files: sent }) : latest;
    }
    if (answer.ok) return this.#rebase({ ...answer.body, files: sent }, this.files);
    if (isPassing(answer) || answer.status === 409) return { type: 'waiting', why: answer.error };
    this.#keep({ base, files: this.files });
    return { type: 'refused', why: answer.error };
  }

  #join(theirs: Stored): SaveStatus | undefined {
    const { base, files, sent = base.files } = this.#edits;
    // If theirs was built on a save from here that had no answer, then so were the later edits here.
    const withSent = merge(sent, base.files, theirs.files);
    const merged = merge(files, withSent && isSame(withSent, theirs.files) ? sent : base.files, theirs.files);
    if (!merged) return { type: 'conflict', theirs };
    this.#rebase(theirs, merged);
    if (!isSame(merged, files)) this.#options.onOutsideEdit('Edits from another tab or device have been taken in.');
    return undefined;
  }

  #rebase(stored: Stored, files: DraftFiles): undefined {
    this.stored = stored;
    this.#keep({ base: { revision: stored.revision, files: stored.files }, files });
    this.#options.onChange();
  }

  #takeLeftBehind(): boolean {
    const [tab, edits] = (this.#isClosed ? undefined : this.#leftBehind.shift()) ?? [];
    if (!edits) return false;
    this.#keep(edits, tab);
    this.#options.onOutsideEdit('Edits that this browser had not saved are back.');
    return true;
  }

  #keep(edits: Edits, takenFrom?: string): void {
    this.#edits = edits;
    const { unsaved } = this.#options;
    void unsaved.keep(this.tab, this.#hasUnsaved ? edits : undefined).then((isKept) => {
      if (isKept && takenFrom) void unsaved.keep(takenFrom, undefined);
      if (isKept === this.isKept) return;
      this.isKept = isKept;
      this.#options.onChange();
    });
  }

  #report(status: SaveStatus): void {
    this.status = status;
    this.#options.onChange();
  }

  #saveAfter(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.save(), delayMs);
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#working.then(work);
    this.#working = result;
    return result;
  }
}

/** The list of drafts goes by each world's own title. */
function retitled(files: DraftFiles, title: string): DraftFiles {
  const file = readBuildable(files)?.file;
  return file ? { [file]: applyChanges(files[file] ?? '', [{ path: ['title'], value: title }]) } : files;
}
