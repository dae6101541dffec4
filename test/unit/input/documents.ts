import { readdirSync, readFileSync } from 'node:fs';
import { rowsOf } from '../../../src/input/rows';
import { gridAt } from '../../../src/problems/grid-at';
import { Refusal } from '../../../src/refusal';
import { finish } from '../../../src/work';

/** Takes the cursor's mark out of a text. */
export function withCursor(marked: string) {
  return { text: marked.replace('‸', ''), offset: marked.indexOf('‸') };
}

export function foundAt(marked: string, languageId = '') {
  const { text, offset } = withCursor(marked);
  return finish(gridAt({ text, languageId, path: '' }, offset));
}

/** What the reader makes of a document, in the form that the case files expect. */
export function outcome(marked: string, language?: string) {
  try {
    const found = foundAt(marked, language);
    if (!found) return { none: true };
    const rows = rowsOf(found.grid);
    return found.form === 'puddles' ? { map: rows } : { rows, cell: found.cellAt(marked.indexOf('‸')) };
  } catch (error) {
    if (error instanceof Refusal) return { error: error.code };
    throw error;
  }
}

function expected({ puddles, ...rest }) {
  if (!puddles) return rest;
  const map = Array.from({ length: puddles.n }, () => Array(puddles.m).fill(0));
  for (const [x, y] of puddles.at) map[y - 1][x - 1] = 1;
  return { map };
}

/** Model-written documents, each with a cursor and what must be found there. */
export const documents = readdirSync('test/cases')
  .filter((name) => name.startsWith('reader'))
  .flatMap((name) => readFileSync(`test/cases/${name}`, 'utf8').trim().split('\n'))
  .map((line) => JSON.parse(line))
  .map((document) => ({ ...document, expect: expected(document.expect) }));
