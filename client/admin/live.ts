// The page's line to the server: what it keeps asking for, and what it asks to have done.
import { useEffect, useState } from 'preact/hooks';
import { isPassing, type Refusal, requestWithin } from '../session/requests.ts';

const EVERY_MS = 2000;
const PATIENCE_MS = 10_000;

/** What came of an act, in words to show. */
export interface Result {
  readonly ok: boolean;
  readonly status: number;
  readonly text: string;
  /** The number that `recover` takes, to bring back what the act threw away. */
  readonly discard?: number;
}

export interface Live<Data> {
  /** The latest good answer, which stays while the server cannot be reached. */
  readonly data?: Data;
  readonly failure?: Refusal;
}

/** Everything on show is asked for again after an act, without waiting its turn. */
const askers = new Set<() => void>();

const request = requestWithin(PATIENCE_MS);
const upload = requestWithin(30 * PATIENCE_MS);

export async function post(path: string, fields: Readonly<Record<string, string>> | FormData = {}): Promise<Result> {
  const answer = await (fields instanceof FormData ? upload : request)<Partial<Result>>('POST', path, fields);
  for (const ask of askers) ask();
  return answer.ok
    ? { ok: true, status: 200, text: answer.body.text ?? '', discard: answer.body.discard }
    : { ok: false, status: answer.status, text: answer.error };
}

/** Runs the operation that the typed command of this name runs. */
export const operate = (name: string, args?: Readonly<Record<string, string>>): Promise<Result> =>
  post(`admin/${name}`, args);

/** A page that is out of sight asks for nothing. */
export function useLive<Data>(path: string): Live<Data> {
  const [live, setLive] = useState<Live<Data>>({});
  useEffect(() => {
    let latest = 0;
    let timer: number | undefined;
    async function ask(): Promise<void> {
      clearTimeout(timer);
      if (document.hidden) return;
      const turn = ++latest;
      const answer = await request<Data>('GET', `admin/${path}`);
      if (turn !== latest) return;
      setLive(({ data }) =>
        answer.ok ? { data: answer.body } : { data: isPassing(answer) ? data : undefined, failure: answer },
      );
      timer = window.setTimeout(ask, EVERY_MS);
    }
    askers.add(ask);
    document.addEventListener('visibilitychange', ask);
    void ask();
    return () => {
      latest++;
      clearTimeout(timer);
      askers.delete(ask);
      document.removeEventListener('visibilitychange', ask);
    };
  }, [path]);
  return live;
}
