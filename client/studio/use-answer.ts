// Asks the server for something, and again when the tab comes back into sight.
import { useEffect, useState } from 'preact/hooks';
import { type Answer, isPassing } from '../session/requests.ts';
import { request } from './requests.ts';

const RETRY_MS = 3000;

/** A good answer stays while the server cannot be reached. With `everyMs`, it keeps asking. */
export function useAnswer<Body>(path: string, everyMs?: number): [Answer<Body> | undefined, reload: () => void] {
  const [answer, setAnswer] = useState<Answer<Body>>();
  const [round, setRound] = useState(0);
  const reload = (): void => setRound((count) => count + 1);
  useEffect(() => {
    let isWanted = true;
    let timer: number | undefined;
    void request<Body>('GET', path).then((latest) => {
      if (!isWanted) return;
      const mayPass = !latest.ok && isPassing(latest);
      setAnswer((earlier) => (mayPass && earlier?.ok ? earlier : latest));
      const waitMs = mayPass ? RETRY_MS : everyMs;
      if (waitMs && !document.hidden) timer = window.setTimeout(reload, waitMs);
    });
    const onSight = (): unknown => document.hidden || reload();
    document.addEventListener('visibilitychange', onSight);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', onSight);
    };
  }, [path, round]);
  return [answer, reload];
}
