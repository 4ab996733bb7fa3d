// All that the editor's panes share: the draft, the part of it that is chosen, and the one way in which it is changed.

import type { DraftContent, DraftFiles } from '../../../server/protocol/studio.ts';
import type { Path } from '../../../server/world/flaw.ts';
import { type BuildStep, withExitsSpeltOut } from '../document/building.ts';
import { applyChanges } from '../document/json-edits.ts';
import { type Part, partAround, WHOLE_WORLD } from '../document/parts.ts';
import { type Place, placeOf } from '../document/places.ts';
import { type Buildable, readBuildable } from '../document/reading.ts';
import { History } from './history.ts';
import { type DraftOptions, OpenDraft } from './open-draft.ts';

/** Where the focus should go, once a part is chosen. */
export type Focus = 'stays' | 'form' | 'first-field';

type Pane = 'map' | 'edit' | 'play';

/** What the editor shows, which outlasts a reload. */
export interface Layout {
  readonly chosen: Part;
  readonly view: 'forms' | 'text';
  readonly pane: Pane;
}

export class Workbench {
  readonly draft: OpenDraft;
  readonly history = new History<{ readonly files: DraftFiles; readonly chosen: Part }>();
  notice: string | undefined;
  /** The one that a narrow screen shows. */
  pane: Pane;
  /** It is a new object for each choice, though not for a part that is only renamed. */
  visit: { readonly number: number; readonly focus: Focus; readonly place?: Place } = { number: 0, focus: 'stays' };
  readonly #onChange: () => void;
  #chosen: Part;
  #view: Layout['view'];
  #read: { readonly files: DraftFiles; readonly buildable: Buildable | undefined } | undefined;

  constructor(content: DraftContent, options: Omit<DraftOptions, 'onOutsideEdit'>, layout?: Layout) {
    const onOutsideEdit = (notice: string): void => {
      // To undo past them would silently drop the other edits.
      this.history.clear();
      this.tell(notice);
    };
    this.draft = new OpenDraft(content, { ...options, onOutsideEdit });
    this.#onChange = options.onChange;
    this.pane = layout?.pane ?? (this.buildable ? 'map' : 'play');
    this.#view = layout?.view ?? 'forms';
    this.#chosen = layout?.chosen ?? (this.buildable ? ['rooms', this.buildable.world.start] : WHOLE_WORLD);
  }

  get layout(): Layout {
    return { chosen: this.#chosen, view: this.#view, pane: this.pane };
  }

  get buildable(): Buildable | undefined {
    const { files } = this.draft;
    if (this.#read?.files !== files) this.#read = { files, buildable: readBuildable(files) };
    return this.#read.buildable;
  }

  get view(): 'forms' | 'text' {
    return this.buildable ? this.#view : 'text';
  }

  get chosen(): Part {
    return this.buildable ? partAround(this.buildable.world, this.#chosen) : this.#chosen;
  }

  show(view: 'forms' | 'text'): void {
    this.#view = view;
    this.choose(this.chosen);
  }

  choose(part: Part, focus: Focus = 'stays', place?: Place): void {
    const { buildable, view, draft } = this;
    this.#chosen = part;
    if (focus !== 'stays') this.pane = 'edit';
    const own =
      buildable && view === 'text' ? placeOf(buildable.file, draft.files[buildable.file] ?? '', part) : undefined;
    this.visit = { number: this.visit.number + 1, focus, place: place ?? own };
    this.#onChange();
  }

  /** The forms go by the path, and the text by the place. */
  goTo(place: Place, path: Path): void {
    this.choose(this.buildable ? partAround(this.buildable.world, path) : this.chosen, 'form', place);
  }

  turnTo(pane: Pane): void {
    this.pane = pane;
    this.#onChange();
  }

  /** `field` names where it was typed, if it was. */
  write(files: DraftFiles, field?: string): void {
    // The text stays in sight when typing in it happens to make the forms possible again.
    if (field !== undefined) this.#view = this.view;
    this.history.record({ files: this.draft.files, chosen: this.chosen }, field);
    this.draft.edit(files);
  }

  build({ changes, shown }: BuildStep, field?: string): void {
    if (!this.buildable || changes.length === 0) return;
    const { file, world } = this.buildable;
    this.write({ [file]: applyChanges(this.draft.files[file] ?? '', withExitsSpeltOut(world, changes)) }, field);
    if (shown) this.choose(shown, 'first-field');
  }

  /** For changes that give the chosen part another path. Its form stays as it is, and keeps the focus. */
  rekey(changes: BuildStep['changes'], part: Part): void {
    this.build({ changes });
    this.#chosen = part;
  }

  step(direction: 'undo' | 'redo'): void {
    const state = this.history.step(direction, { files: this.draft.files, chosen: this.chosen });
    if (!state) return;
    this.#chosen = state.chosen;
    this.draft.edit(state.files);
  }

  tell(notice: string | undefined): void {
    this.notice = notice;
    this.#onChange();
  }
}
