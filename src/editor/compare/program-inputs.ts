// The inputs that a paused program is working on, which need not be those in the panel.

import type { Cell, Grid } from '../../input/grid';
import { cellOf, widthOf } from '../../input/grid';
import type { Inputs } from '../../input/inputs';
import { siteIn } from '../../input/site';
import { rowsOfDump, type Dump } from '../../input/variable/dump';
import { readInputs } from '../../problems/read-inputs';
import type { Problem } from '../../recurrence/problem';
import { unlessRefused } from '../../refusal';
import { acceptInputs } from '../../solve/inputs';
import type { Written } from '../../view/solved';
import { run, type Work } from '../../work';
import { localsOf, readIn, type Frame } from './debugger';

export interface ProgramInputs {
  /** The variables that hold them. */
  names: string[];
  /** As the recurrence sees them. */
  inputs: Inputs;
  form: Written['form'];
}

const MAX_ARRAYS = 8;

/** Reads a frame's variables as a problem's inputs, each of them once at most. */
export class FrameInputs {
  private readonly dumps = new Map<string, Promise<Dump | undefined>>();
  private locals: ReturnType<typeof localsOf> | undefined;

  /** `table` is the variable that holds the user's table. `params` fill in for integers that the frame lacks. */
  constructor(
    private readonly frame: Frame,
    private readonly problem: Problem,
    private readonly table: string,
    private readonly params: Inputs = {},
  ) {}

  /** Those in the local variables that bear a judge's names, or the problem's own. */
  async named(): Promise<ProgramInputs | undefined> {
    const locals = (await this.localVariables()).map(({ name }) => name);
    for (const names of this.usualNames()) {
      const found = names.every((name) => locals.includes(name)) && (await this.read(names, names));
      if (found) return found;
    }
    return undefined;
  }

  /** All that could be the inputs: by those names in any scope, and for a grid, in any local array. */
  async possible(): Promise<ProgramInputs[]> {
    const { grid } = this.problem;
    const usual = this.usualNames();
    const arrays = (grid ? await this.localVariables() : [])
      .filter(
        ({ name, variablesReference }) =>
          variablesReference && /^\w+$/.test(name) && !usual.some((names) => names.join() === name),
      )
      .slice(0, MAX_ARRAYS);
    const found = [];
    for (const names of usual) found.push(await this.read(names, names));
    for (const { name } of arrays) {
      const array = await this.read([name], [grid!]);
      const cells = array?.inputs[grid!] as Grid | undefined;
      // One value throughout is far more often a `visited` than an input.
      if (cells && (cells.min < cells.max || cells.symbols)) found.push(array);
    }
    return found.filter((inputs) => inputs !== undefined);
  }

  private localVariables(): ReturnType<typeof localsOf> {
    return (this.locals ??= localsOf(this.frame));
  }

  private usualNames(): string[][] {
    const { conventions, inputs, grid } = this.problem;
    const calls = conventions.flatMap(({ call }) => (call ? [call.args.map(({ label }) => label)] : []));
    const all = [...calls, inputs.map(({ name }) => name), ...(grid ? [[grid]] : [])];
    return [...new Map(all.map((names) => [names.join(), names])).values()];
  }

  /** The variables are spelt as a statement would have them, under `labels`, and so read by the one reader. */
  private async read(names: string[], labels: string[]): Promise<ProgramInputs | undefined> {
    if (names.includes(this.table)) return undefined;
    const dumps: Dump[] = [];
    for (const name of names) {
      if (!this.dumps.has(name))
        this.dumps.set(
          name,
          readIn(this.frame, name).catch(() => undefined),
        );
      const dump = await this.dumps.get(name);
      if (dump === undefined) return undefined;
      dumps.push(dump);
    }
    const found = await run(unlessRefused(inputsIn(this.problem, labels, dumps, this.params)));
    return found && { ...found, names };
  }
}

function* inputsIn(
  problem: Problem,
  labels: string[],
  dumps: Dump[],
  params: Inputs,
): Work<Omit<ProgramInputs, 'names'>> {
  const text = labels.map((label, at) => `${label} = ${JSON.stringify(valueOf(dumps[at]))}`).join(', ');
  const found = yield* readInputs(problem, yield* siteIn({ text, languageId: '', path: '' }));
  const { inputs } = yield* acceptInputs(problem, { ...params, ...found.inputs });
  return { inputs, form: found.grid?.form ?? 'cells' };
}

function valueOf(dump: Dump): Cell | Cell[] | Cell[][] {
  const cellOf = (text: string): Cell => (/^-?\d+$/.test(text) ? Number(text) : text);
  if (typeof dump === 'string')
    return /^["']/.test(dump) ? (rowsOfDump([dump]).at(0) ?? []).join('') : cellOf(dump);
  const isFlat =
    Array.isArray(dump) && dump.every((item) => typeof item === 'string' && /^-?\d+$/.test(item));
  return isFlat ? rowsOfDump([dump])[0].map(cellOf) : rowsOfDump(dump).map((row) => row.map(cellOf));
}

/** Whether the program's inputs are the shown ones, be it in a larger array or one that counts from 1. */
export function holds({ inputs }: Problem, program: Inputs, shown: Inputs): boolean {
  return inputs.every(({ name }) => {
    const [whole, part] = [program[name], shown[name]];
    if (typeof whole !== 'object' || typeof part !== 'object') return whole === part;
    return [0, 1].some((shift) => standsIn(whole, part, Math.min(shift, whole.rows - part.rows), shift));
  });
}

/** Around the part, the whole has one value only. */
function standsIn(whole: Grid, part: Grid, top: number, left: number): boolean {
  if (top < 0 || left + part.cols > whole.cols) return false;
  const padding = new Set<Cell>();
  for (let row = 0; row < whole.rows; row++) {
    for (let col = 0; col < widthOf(whole, row); col++) {
      const [r, c, cell] = [row - top, col - left, cellOf(whole, row, col)];
      const isInside = r >= 0 && r < part.rows && c >= 0 && c < widthOf(part, r);
      if (isInside ? cell !== cellOf(part, r, c) : padding.add(cell).size > 1) return false;
    }
  }
  return true;
}
