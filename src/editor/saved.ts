// What the panel keeps through a reload of the window. Every version that was released must still open.

import type { Span } from '../basics';
import type { PlainInputs } from '../input/inputs';
import { plainInputs } from '../solve/inputs';
import type { Solved, Written } from '../view/solved';
import type { Choice } from './choice';
import type { SavedPlace } from './origin/origin';
import type { Session } from './session';

export interface SavedSession {
  version: 2;
  name: string;
  choice: Choice;
  /** Version 1 knew a place by its offsets alone. */
  place: SavedPlace | { uri: string; span: Span; isSelection: boolean } | undefined;
  /** For when there is no document to go back to. The grid goes by `grid`. */
  inputs: PlainInputs | undefined;
  form: Written['form'];
}

interface Version1 {
  name: string;
  problem: string;
  params: Record<string, number>;
  place?: { uri: string; span: Span; isSelection: boolean };
  /** The rows, as JSON. */
  grid?: string;
}

const MAX_SAVED_CELLS = 40_000;

export function upgraded(saved: SavedSession | Version1): SavedSession {
  if ('version' in saved) return saved;
  const { name, problem, params, place, grid } = saved;
  const inputs = grid === undefined ? undefined : { grid: JSON.parse(grid) };
  return { version: 2, name, choice: { key: problem, params }, place, inputs, form: 'cells' };
}

export function saveSession({ origin, choice, solved, document }: Session): SavedSession {
  const inputs = solved && savedInputs(solved, document?.isUntitled === false);
  return {
    version: 2,
    name: origin.name,
    choice,
    place: origin.save(),
    inputs,
    form: solved?.found.form ?? 'cells',
  };
}

/** The inputs, if they are small enough. A file can be read again, and the panel saves at every keystroke. */
function savedInputs(
  { found, solution: { problem, inputs: accepted } }: Solved,
  isInFile: boolean,
): PlainInputs | undefined {
  const inputs = problem.grid ? { ...accepted, [problem.grid]: found.grid } : accepted;
  const size = Object.values(inputs).reduce<number>(
    (sum, value) => sum + (typeof value === 'object' ? value.values : String(value)).length,
    0,
  );
  if (size > (isInFile ? MAX_SAVED_CELLS / 10 : MAX_SAVED_CELLS)) return undefined;
  const entries = Object.entries(plainInputs(problem, inputs));
  return Object.fromEntries(entries.map(([name, value]) => [name === problem.grid ? 'grid' : name, value]));
}
