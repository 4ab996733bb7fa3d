// The pieces that hold a form's fields together.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

export function Group({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="group">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

/** What few worlds need. It starts open if this one does. */
export function More({
  title,
  isUsed,
  children,
}: {
  title: string;
  isUsed?: unknown;
  children: ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(Boolean(isUsed));
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}

const FIELDS = 'input, textarea, select';

/** The keyboard goes on from what it added. */
export function Add({ add, children }: { add: () => void; children: ComponentChildren }): JSX.Element {
  return (
    <button type="button" class="link add" onClick={({ currentTarget }) => focusingOnNew(currentTarget, add)}>
      {children}
    </button>
  );
}

/** Makes a change, and moves the focus to the first field that it brings to this control's form. */
export function focusingOnNew(control: HTMLElement, change: () => void, kinds = FIELDS): void {
  const form = control.closest('.part-form');
  const known = new Set(form?.querySelectorAll(kinds));
  change();
  requestAnimationFrame(() => {
    const field = [...(form?.querySelectorAll<HTMLElement>(kinds) ?? [])].find((each) => !known.has(each));
    if (field?.isConnected) focusOn(field);
  });
}

export function focusOn(field: HTMLElement): void {
  field.focus();
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) field.select();
}

/** The button goes with what it removes, so it hands the focus to its group. */
export function Remove({ what, remove }: { what: string; remove: () => void }): JSX.Element {
  function onClick({ currentTarget }: { currentTarget: HTMLElement }): void {
    const group = currentTarget.closest('.group, .part-form');
    remove();
    requestAnimationFrame(() =>
      [...(group?.querySelectorAll<HTMLElement>('.add') ?? [])].at(-1)?.focus({ preventScroll: true }),
    );
  }
  return (
    <button type="button" class="remove" aria-label={`Remove ${what}`} title={`Remove ${what}`} onClick={onClick}>
      ×
    </button>
  );
}
