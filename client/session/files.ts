// Files to and from the game's page, which asks as the player whom it has signed in.
import { saveResponse } from './api.ts';
import type { Answer } from './requests.ts';
import { refusalIn } from './requests.ts';
import type { Session } from './session.ts';

const UNREACHED = 'The server did not answer. Try again in a moment.';

function request({ link }: Session, path: string, init?: RequestInit): Promise<Response | undefined> {
  return fetch(`api/${path}`, { ...init, headers: { Authorization: `Bearer ${link.token}` } }).catch(() => undefined);
}

/** Downloads `api/PATH`. Returns why not, if it fails. */
export async function fetchFile(session: Session, path: string): Promise<string | undefined> {
  const response = await request(session, path);
  if (!response) return UNREACHED;
  return response.ok ? saveResponse(response) : (await refusalIn(response)).error;
}

export async function sendFile<Body>(session: Session, path: string, file: File): Promise<Answer<Body>> {
  const body = new FormData();
  body.append('files', file);
  const response = await request(session, path, { method: 'POST', body });
  if (!response) return { ok: false, status: 0, error: UNREACHED };
  return response.ok ? { ok: true, body: await response.json() } : refusalIn(response);
}
