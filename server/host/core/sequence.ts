// Runs each numbered command exactly once. A token's progress is written in the same commit as the change it made.
import type { TokenProgress } from '../../store/tokens.ts';
import type { Exchange } from './exchange.ts';

/** Outcomes are kept as the seqs that were refused. An older repeat is reported as `ok`. */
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

/** A deferred command is noted twice if its first half is lasting, or that half could be run again. */
export function noteOutcome(exchange: Exchange, isLasting: boolean): void {
  const { batch, seq, session, details } = exchange;
  const { token } = session;
  // A `resume` is answered with `lastSeq`, and is not itself a numbered command.
  if (!token || seq === undefined || details?.repeat || details?.lastSeq !== undefined) return;
  // Sent again, it must ask again, or the password that follows it would be run as a command.
  if (exchange.opensQuestion && !isLasting) return;
  keepWords(exchange, token, seq);
  batch.set(token, 'lastSeq', Math.max(seq, token.lastSeq));
  if (!exchange.ok || token.refusedSeqs.includes(seq)) {
    const others = token.refusedSeqs.filter((other) => other !== seq);
    batch.set(token, 'refusedSeqs', exchange.ok ? others : [...others, seq].slice(-MOST_REFUSALS_KEPT));
  }
  if (isLasting) batch.context.store.tokens.saveProgress(token);
}

/** A command whose commit failed may be sent again. If later ones overtake it, its repeat must not claim success. */
export function noteUndone(refusal: Exchange): void {
  const { seq, session } = refusal;
  const { token } = session;
  if (!token || seq === undefined || seq <= token.lastSeq) return;
  token.refusedSeqs = [...token.refusedSeqs, seq].slice(-MOST_REFUSALS_KEPT);
  keepWords(refusal, token, seq);
}

function keepWords({ batch, text, kind }: Exchange, token: TokenProgress, seq: number): void {
  batch.context.replies.add(token, { seq, text, kind, uptimeMs: batch.uptimeMs });
}
