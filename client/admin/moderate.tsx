// All that an admin can do about one player.

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { PlayerRow } from '../../server/protocol/admin.ts';
import { Act } from '../controls/act.tsx';
import { Question } from '../controls/confirm.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { Form, fieldsOf } from '../controls/form.tsx';
import { operate, useLive } from './live.ts';
import { Choice, TermsFields } from './parts.tsx';

/** By the names of their operations. */
const MEASURES: Readonly<Record<string, string>> = { mute: 'Mute', ban: 'Ban', 'ban-address': 'Ban address' };
const NEEDS_CONFIRMING = 409;

export function ModerateDialog({ name, close }: { name: string; close: () => void }): JSX.Element {
  const player = useLive<PlayerRow>(`players/${name}`).data;
  const [measure, setMeasure] = useState('mute');
  const [outcome, setOutcome] = useState<string>();
  const [warning, setWarning] = useState<string>();
  const form = useRef<HTMLFormElement>(null);

  async function run(operation: string, more: Record<string, string> = {}): Promise<void> {
    const { status, text } = await operate(operation, { name, ...more });
    setWarning(status === NEEDS_CONFIRMING ? text : undefined);
    setOutcome(status === NEEDS_CONFIRMING ? undefined : text);
  }

  function choose(chosen: string): void {
    setMeasure(chosen);
    setWarning(undefined);
  }

  /** The terms are read afresh, as they may have been changed since the warning. */
  function confirm(): Promise<void> {
    const field = fieldsOf(form.current ?? undefined);
    return run('ban-address', { time: field('time'), reason: field('reason'), confirm: 'confirm' });
  }

  return (
    <Dialog title={name} outcome={outcome} close={close}>
      <Form
        formRef={form}
        action={measure === 'ban-address' ? 'Ban their address' : `${MEASURES[measure]} ${name}`}
        submit={(field) => run(measure, { time: field('time'), reason: field('reason') })}
      >
        <Choice legend="What to do" name="measure" options={MEASURES} choose={choose} />
        <TermsFields />
      </Form>
      {warning && (
        <Question question={warning} yes="Ban the address" act={confirm} close={() => setWarning(undefined)} />
      )}
      <div class="choices">
        {player?.muted && <Act act={() => run('unmute')}>Unmute</Act>}
        {player?.banned && <Act act={() => run('unban')}>Unban</Act>}
        {player && player.status !== 'away' && <Act act={() => run('kick')}>Disconnect</Act>}
        <Act act={() => run('reset-code')}>Reset password</Act>
      </div>
    </Dialog>
  );
}
