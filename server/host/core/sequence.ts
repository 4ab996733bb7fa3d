// Runs each numbered command exactly once. A token's progress is written in the same commit as the change it made.
import type { TokenProgress } from '../../store/tokens.ts';
import type { Exchange } from './exchange.ts';

/** Only refusals are recorded, and only the latest. A repeat of any other command is reported as `ok`. */
const MOST_REFUSALS_KEPT = 128;

/** Answers a command that has already run, and says whether it was one. */
export function answerRepeat(exchange: Exchange): boolean {
  const { seq, session } = exchange;
  const { token } = session;
  if (!token || seq === undefined || seq > token.lastSeq) return false;
  const first = exchange.context.replies.find(token, seq);
  exchange.ok = !token.refusedSeqs.includes(seq);
  exchange.write(first?.text ?? '');
  exchange.kind = first?.kind ?? exchange.kind;
  exchange.attach({ repeat: true });
  return true;
}

/** Records that a command has run. A deferred one is also recorded after a lasting first half, which must not rerun. */
export function noteOutcome(exchange: Exchange, isLasting: boolean): void {
  const { batch, seq, session, details } = exchange;
  const { token } = session;
  // A `resume` is answered with `lastSeq`, and is not itself a numbered command.
  if (!token || seq === undefined || details?.repeat || details?.lastSeq !== undefined) return;
  // A resent command must ask its question again, or the password that follows would be run as a command.
  if (exchange.opensQuestion && !isLasting) return;
  keepWords(exchange, token, seq);
  batch.set(token, 'lastSeq', Math.max(seq, token.lastSeq));
  if (!exchange.ok || token.refusedSeqs.includes(seq)) {
    const others = token.refusedSeqs.filter((other) => other !== seq);
    batch.set(token, 'refusedSeqs', exchange.ok ? others : [...others, seq].slice(-MOST_REFUSALS_KEPT));
  }
  if (isLasting) batch.context.store.tokens.saveProgress(token);
}

/** Records that a command's commit failed, so that its repeat does not claim success if later commands overtake it. */
export function noteUndone(refusal: Exchange): void {
  const { seq, session } = refusal;
  const { token } = session;
  if (!token || seq === undefined || seq <= token.lastSeq) return;
  token.refusedSeqs = [...token.refusedSeqs, seq].slice(-MOST_REFUSALS_KEPT);
  keepWords(refusal, token, seq);
}

function keepWords({ batch, text, kind }: Exchange, token: TokenProgress, seq: number): void {
  batch.context.replies.add(token, { seq, text, kind }, batch.uptimeMs);
}
