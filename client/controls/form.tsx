// A form that hands its fields to a function, and cannot be sent again until that has finished.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface FormProps {
  readonly action: string;
  readonly submit: (field: (name: string) => string) => Promise<void>;
  readonly children: ComponentChildren;
}

export function Form({ action, submit, children }: FormProps): JSX.Element {
  const [isBusy, setBusy] = useState(false);

  async function send(form: HTMLFormElement): Promise<void> {
    const fields = new FormData(form);
    setBusy(true);
    await submit((name) => String(fields.get(name) ?? '').trim());
    setBusy(false);
  }

  return (
    <form
      class="form"
      aria-busy={isBusy}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) void send(event.currentTarget);
      }}
    >
      {children}
      <button type="submit" class="button primary">
        {action}
      </button>
    </form>
  );
}

export function PasswordField({ isNew }: { isNew: boolean }): JSX.Element {
  return (
    <label>
      {isNew ? 'Password (8 characters or more)' : 'Password or return code'}
      <input
        name="password"
        type="password"
        required
        maxLength={1000}
        autocomplete={isNew ? 'new-password' : 'current-password'}
      />
    </label>
  );
}
