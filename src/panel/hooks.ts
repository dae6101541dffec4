import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readPalette, type Palette } from './draw/palette';

/**
 * Asks the editor whenever `key` changes, one question at a time and skipping those that went out of
 * date while they waited. Gives the latest answer. A null `ask` drops it.
 */
export function useAnswer<T>(key: string, ask: (() => Promise<T | null>) | null): T | null {
  const [answer, setAnswer] = useState<T | null>(null);
  const line = useRef({ busy: false, next: ask }).current;
  useLayoutEffect(() => {
    line.next = ask ?? (() => Promise.resolve(null));
    if (line.busy) return;
    line.busy = true;
    void (async () => {
      for (let next = line.next; next; next = line.next) {
        line.next = null;
        setAnswer(await next().catch(() => null));
      }
      line.busy = false;
    })();
  }, [key]);
  return ask && answer;
}

/** The key, once it has stood still for a moment. */
export function useSettled(key: string): string {
  const [settled, setSettled] = useState(key);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(key), 100);
    return () => clearTimeout(timer);
  }, [key]);
  return settled;
}

/** The theme's colours, read again when the editor restyles the page. */
export function usePalette(): Palette {
  const [palette, setPalette] = useState(readPalette);
  useLayoutEffect(() => {
    const observer = new MutationObserver(() => setPalette(readPalette()));
    observer.observe(document.documentElement, { attributeFilter: ['style'] });
    observer.observe(document.body, { attributeFilter: ['class'] });
    return () => observer.disconnect();
  }, []);
  return palette;
}
