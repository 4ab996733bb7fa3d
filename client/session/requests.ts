// The studio's line to the server.
import { api } from '../session/api.ts';

/** Stands for a status where there was no answer. */
export const UNREACHED = 0;

export type Answer<Body> =
  { readonly ok: true; readonly body: Body } | { readonly ok: false; readonly status: number; readonly error: string };

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export type Request = <Body>(method: Method, path: string, body?: object) => Promise<Answer<Body>>;

/** Longer than a check may wait and run. */
const PATIENCE_MS = 120_000;

async function send<Body>(
  path: string,
  init: RequestInit,
  read: (response: Response) => Promise<Body>,
): Promise<Answer<Body>> {
  try {
    const response = await api(path, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.ok) return { ok: true, body: await read(response) };
    const isJson = response.headers.get('Content-Type')?.includes('json');
    const error = isJson ? (await response.json()).error : `The server refused that (${response.status}).`;
    return { ok: false, status: response.status, error };
  } catch {
    return { ok: false, status: UNREACHED, error: 'The server did not answer. Try again in a moment.' };
  }
}

export const request: Request = (method, path, body) => {
  const isJson = body !== undefined && !(body instanceof FormData);
  const content = isJson ? { body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } } : { body };
  return send(path, { method, ...content }, (response) => response.json());
};

/** Whether asking again later may do. */
export const isPassing = ({ status }: { readonly status: number }): boolean =>
  status === UNREACHED || status === 429 || status >= 500;

export const draftPath = (slug: string, rest = ''): string => `drafts/${encodeURIComponent(slug)}${rest}`;
