// Asks a route for JSON, as the studio and the admins' page do. A refusal or a dropped line is an answer too.
import { api } from './api.ts';

/** Stands for a status where there was no answer. */
const UNREACHED = 0;

export interface Refusal {
  readonly ok: false;
  readonly status: number;
  readonly error: string;
}

export type Answer<Body> = { readonly ok: true; readonly body: Body } | Refusal;

export type Request = <Body>(
  method: 'GET' | 'POST' | 'PUT' | 'DELETE',
  path: string,
  body?: object,
) => Promise<Answer<Body>>;

export const requestWithin =
  (patienceMs: number): Request =>
  async (method, path, body) => {
    const isJson = body !== undefined && !(body instanceof FormData);
    const content = isJson ? { body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } } : { body };
    try {
      const response = await api(path, { method, ...content, signal: AbortSignal.timeout(patienceMs) });
      return response.ok ? { ok: true, body: await response.json() } : await refusalIn(response);
    } catch {
      const advice = method === 'GET' ? 'Try again in a moment.' : 'See whether it was done, and try again.';
      return { ok: false, status: UNREACHED, error: `The server did not answer. ${advice}` };
    }
  };

/** A proxy's refusal is a page of its own. */
export async function refusalIn(response: Response): Promise<Refusal> {
  const { status, headers } = response;
  const isJson = headers.get('Content-Type')?.includes('json');
  return { ok: false, status, error: isJson ? (await response.json()).error : `The server refused that (${status}).` };
}

/** Whether asking again later may do. */
export const isPassing = ({ status }: Pick<Refusal, 'status'>): boolean =>
  status === UNREACHED || status === 429 || status >= 500;
