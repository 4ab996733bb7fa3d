// The page's line to the server: what it keeps asking for, and what it asks to have done.
import { useEffect, useState } from 'preact/hooks';
import { api } from '../session/api.ts';

const EVERY_MS = 2000;
const PATIENCE_MS = 10_000;
/** Stands for a status where there was no answer. */
export const UNREACHED = 0;

export interface Answer {
  readonly ok: boolean;
  readonly status: number;
  readonly text: string;
}

export interface Live<Data> {
  /** The latest good answer, which stays while the server cannot be reached. */
  readonly data?: Data;
  readonly failure?: Answer;
}

/** Everything on show is asked for again after an act, without waiting its turn. */
const askers = new Set<() => void>();

async function request<Data>(path: string, init?: RequestInit): Promise<Answer & { readonly body?: Data }> {
  try {
    const response = await api(path, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
    const body = await response.json();
    return { ok: response.ok, status: response.status, text: body.error ?? body.text ?? '', body };
  } catch {
    return { ok: false, status: UNREACHED, text: 'The server did not answer. See whether it was done, and try again.' };
  }
}

export async function post(path: string, fields: Readonly<Record<string, string>> = {}): Promise<Answer> {
  const headers = { 'Content-Type': 'application/json' };
  const answer = await request(path, { method: 'POST', headers, body: JSON.stringify(fields) });
  for (const ask of askers) ask();
  return answer;
}

/** Runs the operation that the typed command of this name runs. */
export const operate = (name: string, args?: Readonly<Record<string, string>>): Promise<Answer> =>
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
      const answer = await request<Data>(`admin/${path}`);
      if (turn !== latest) return;
      setLive(({ data }) =>
        answer.ok ? { data: answer.body } : { data: answer.status === UNREACHED ? data : undefined, failure: answer },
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
