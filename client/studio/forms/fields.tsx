// The fields that forms are made of. Most are given only a path, and read and write the world there.

import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { WorldDefinition } from '../../../server/world/definition.ts';
import type { Path } from '../../../server/world/flaw.ts';
import { migrationFrom } from '../../../server/world/migration/migration.ts';
import { AS_TYPED } from '../../controls/form.tsx';
import { idsOf, nameOf, type Part, type Sort } from '../document/parts.ts';
import { valueAt } from '../document/reading.ts';
import type { Workbench } from '../draft/workbench.ts';
import { afterAnyPress } from './presses.ts';

interface Building {
  readonly bench: Workbench;
  readonly world: WorldDefinition;
}

export const BuildingContext = createContext<Building | undefined>(undefined);

interface Tools extends Building {
  /** Whether the draft's version of the format has a key. Its text is never upgraded unasked. */
  readonly hasKey: (holder: 'file' | 'room' | 'exit' | 'thing' | 'topic' | 'rule' | 'goal', key: string) => boolean;
  /** `undefined` removes it. */
  readonly set: (path: Path, value: unknown) => void;
  /** Like `set`, for each keystroke. */
  readonly type: (path: Path, value: unknown) => void;
}

export function useBuilding(): Tools {
  const building = useContext(BuildingContext);
  if (!building) throw new Error('A field is outside any form.');
  const { bench, world } = building;
  return {
    bench,
    world,
    hasKey: (holder, key) => !migrationFrom(world.rushlight).versionAddingKey(holder, key),
    set: (path, value) => bench.build({ changes: [{ path, value }] }),
    type: (path, value) => bench.build({ changes: [{ path, value }] }, JSON.stringify(path)),
  };
}

interface Labelled {
  readonly label: string;
  /** For a field whose place in a sentence says what it is. */
  readonly isBare?: boolean;
}

export function Label({ label, isBare, children }: Labelled & { children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among its children
    <label class="field">
      <span class={isBare ? 'visually-hidden' : undefined}>{label}</span>
      {children}
    </label>
  );
}

interface TextProps extends Labelled {
  readonly path: Path;
  readonly placeholder?: string;
  /** Whether the key stays in the file when the field is emptied. */
  readonly isRequired?: boolean;
}

export function TextField({ path, placeholder, isRequired, ...label }: TextProps): JSX.Element {
  const { world, type } = useBuilding();
  return (
    <Label {...label}>
      <textarea
        rows={1}
        value={`${valueAt(world, path) ?? ''}`}
        placeholder={placeholder}
        onInput={({ currentTarget: { value } }) => type(path, value || (isRequired ? '' : undefined))}
      />
    </Label>
  );
}

interface LineProps extends Labelled {
  readonly value: string;
  readonly commit: (value: string) => void;
  readonly placeholder?: string;
  readonly list?: string;
  readonly isCode?: boolean;
}

/** For what would do harm half typed, such as a name that others refer to. It changes on Enter, or on leaving it. */
export function LineField({ value, commit, placeholder, list, isCode, ...label }: LineProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  let isFinished = false;
  /** Leaving a field raises two events, which may both come before it is drawn again. */
  function finish(): void {
    if (typed === undefined || isFinished) return;
    isFinished = true;
    afterAnyPress(() => {
      setTyped(undefined);
      if (typed.trim() !== value) commit(typed.trim());
    });
  }
  return (
    <Label {...label}>
      <input
        class={isCode ? 'code' : undefined}
        value={typed ?? value}
        placeholder={placeholder}
        list={list}
        autocomplete="off"
        autocapitalize="none"
        data-own-undo={typed === undefined ? undefined : ''}
        {...AS_TYPED}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={finish}
        onBlur={finish}
      />
    </Label>
  );
}

export const splitList = (text: string): string[] => text.split(',').flatMap((entry) => entry.trim() || []);

export function ListField({ path, isRequired, placeholder, ...label }: TextProps): JSX.Element {
  const { world, set } = useBuilding();
  function commit(text: string): void {
    const entries = splitList(text);
    if (entries.length > 0 || !isRequired) set(path, entries.length > 0 ? entries : undefined);
  }
  const value = [valueAt(world, path) ?? []].flat().join(', ');
  return <LineField {...label} {...{ value, commit, placeholder }} />;
}

export function NumberField({ path, placeholder, ...label }: TextProps): JSX.Element {
  const { world, set } = useBuilding();
  const commit = (text: string): unknown => /^\d{0,9}$/.test(text) && set(path, text ? Number(text) : undefined);
  return <LineField {...label} {...{ commit, placeholder }} value={`${valueAt(world, path) ?? ''}`} />;
}

export function Tick({
  label,
  isOn,
  toggle,
}: Labelled & { isOn: boolean; toggle: (isOn: boolean) => void }): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => toggle(currentTarget.checked)} />
      {label}
    </label>
  );
}

export function Flag({ label, path }: Labelled & { path: Path }): JSX.Element {
  const { world, set } = useBuilding();
  return <Tick label={label} isOn={Boolean(valueAt(world, path))} toggle={(isOn) => set(path, isOn || undefined)} />;
}

interface PickProps extends Labelled {
  readonly sort: Sort;
  /** What choosing nothing is called, if that can be done. */
  readonly none?: string;
  readonly except?: string;
}

/** Chooses a room or a thing. */
export function Pick({
  sort,
  none,
  except,
  value,
  pick,
  ...label
}: PickProps & { value: string | undefined; pick: (id: string | undefined) => void }): JSX.Element {
  const { world } = useBuilding();
  const ids = idsOf(world, sort).filter((id) => id !== except);
  const names = (value === undefined || ids.includes(value) ? ids : [value, ...ids]).map(
    (id) => [id, nameOf(world, id)] as const,
  );
  const firstWithName = new Map(names.toReversed().map(([id, name]) => [name, id]));
  return (
    <Label {...label}>
      <select value={value ?? ''} onChange={({ currentTarget }) => pick(currentTarget.value || undefined)}>
        {(none !== undefined || value === undefined) && <option value="">{none}</option>}
        {names.map(([id, name]) => (
          <option key={id} value={id}>
            {firstWithName.get(name) === id ? name : `${name} (${id})`}
          </option>
        ))}
      </select>
    </Label>
  );
}

interface PickAmongProps extends Labelled {
  readonly among: 'roles' | 'endings';
  readonly none?: string;
  readonly value: string | undefined;
  readonly pick: (id: string | undefined) => void;
}

/** Chooses a role or a named ending. */
export function PickAmong({ among, none, value, pick, ...label }: PickAmongProps): JSX.Element {
  const { world } = useBuilding();
  const ids = new Set([...(value ? [value] : []), ...Object.keys(world[among] ?? {})].sort());
  return (
    <Label {...label}>
      <select value={value ?? ''} onChange={({ currentTarget }) => pick(currentTarget.value || undefined)}>
        {none !== undefined && <option value="">{none}</option>}
        {[...ids].map((id) => (
          <option key={id} value={id}>
            {(among === 'roles' ? world.roles?.[id]?.name : world.endings?.[id]?.title) || id}
          </option>
        ))}
      </select>
    </Label>
  );
}

export function PickField({ path, ...props }: PickProps & { path: Path }): JSX.Element {
  const { world, set } = useBuilding();
  const value = valueAt(world, path);
  return <Pick {...props} value={value === undefined ? undefined : `${value}`} pick={(id) => set(path, id)} />;
}

/** For a phrase in a form that leads to another form. */
export function PartLink({ part, children }: { part: Part; children: ComponentChildren }): JSX.Element {
  const { bench } = useBuilding();
  return (
    <button type="button" class="pill" onClick={() => bench.choose(part, 'form')}>
      {children}
    </button>
  );
}
