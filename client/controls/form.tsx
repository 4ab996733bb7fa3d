// A form that hands its fields to a function, and cannot be sent again until that has finished.
import type { ComponentChildren, JSX, Ref } from 'preact';
import { useState } from 'preact/hooks';
import { Outcome } from './outcome.tsx';

/**
 * For names and commands, which a phone must not improve. `spellcheck` alone does not stop Safari. In lower case,
 * `autocorrect` would be set as the property, where "off" counts as true.
 */
export const AS_TYPED = { spellcheck: false, autoCorrect: 'off' } as const;

interface FormProps {
  readonly action: string;
  /** A text that it returns is shown beside the button. */
  readonly submit: (field: (name: string) => string) => Promise<unknown>;
  readonly formRef?: Ref<HTMLFormElement>;
  readonly children: ComponentChildren;
}

/** Reads a form's fields, by name, as they are now. */
export function fieldsOf(form: HTMLFormElement | undefined): (name: string) => string {
  const fields = new FormData(form);
  return (name) => String(fields.get(name) ?? '').trim();
}

export function Form({ action, submit, formRef, children }: FormProps): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<unknown>();

  async function send(form: HTMLFormElement): Promise<void> {
    setBusy(true);
    setOutcome(undefined);
    const refusal = await submit(fieldsOf(form));
    // A password that has done its work is not left for the next person to show.
    if (refusal === undefined)
      for (const secret of form.querySelectorAll<HTMLInputElement>('.secret input')) secret.value = '';
    setOutcome(refusal);
    setBusy(false);
  }

  return (
    <form
      class="form"
      aria-busy={isBusy}
      ref={formRef}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) void send(event.currentTarget);
      }}
    >
      {children}
      <Outcome text={typeof outcome === 'string' ? outcome : undefined} />
      <button type="submit" class="button primary">
        {action}
      </button>
    </form>
  );
}

interface SecretProps {
  readonly label: string;
  readonly name?: string;
  readonly autocomplete: 'new-password' | 'current-password' | 'off';
}

/** A password field that can be shown, as a slip in a new password would lock its owner out. */
export function SecretField({ label, name = 'password', autocomplete }: SecretProps): JSX.Element {
  const [isShown, setShown] = useState(false);
  return (
    <div class="secret">
      <label>
        {label}
        <input
          name={name}
          {...(isShown ? { type: 'text' } : { type: 'password' })}
          required
          pattern=".*\S.*"
          maxLength={1000}
          autocomplete={autocomplete}
          autocapitalize="none"
          {...AS_TYPED}
        />
      </label>
      <button type="button" class="link" data-repeats onClick={() => setShown(!isShown)}>
        {isShown ? 'Hide' : 'Show'}
      </button>
    </div>
  );
}

export function NewPasswordField({ label = 'Password' }: { label?: string }): JSX.Element {
  return <SecretField label={`${label} (8 characters or more)`} autocomplete="new-password" />;
}
