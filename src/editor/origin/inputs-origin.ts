import type { Inputs } from '../../input/inputs';
import type { Problem } from '../../recurrence/problem';
import type { Work } from '../../work';
import { HeldOrigin } from './held-origin';
import type { InputChange, Location, Origin, Reading } from './origin';

/** Inputs that have no text, such as those that broke a program. */
export class InputsOrigin extends HeldOrigin<Inputs> implements Origin {
  /** `gridName` is the grid's name among the inputs. Another problem may have another name for it. */
  constructor(
    name: string,
    inputs: Inputs,
    private readonly gridName: string | undefined,
    private readonly form: Reading['form'],
  ) {
    super(name, inputs);
  }

  *locate(): Work<Location> {
    yield;
    return { site: undefined, isSuccessor: false };
  }

  *read(problem: Problem): Work<Reading> {
    yield;
    const all = this.value;
    const sources = problem.inputs.map((input) => ({
      input,
      from: input.kind === 'grid' ? this.gridName : input.name,
    }));
    const given = sources.filter(({ from }) => from !== undefined && Object.hasOwn(all, from));
    const missing = sources.filter(
      (source) =>
        !given.includes(source) && !(source.input.kind === 'int' && source.input.preset !== undefined),
    );
    return {
      inputs: Object.fromEntries(given.map(({ input, from }) => [input.name, all[from!]])),
      missing: missing.map(({ input: { name } }) => ({ name })),
      texts: new Map(),
      grid: undefined,
      span: { start: 0, end: 0 },
      notes: [],
      form: problem.wall === undefined ? 'cells' : this.form,
    };
  }

  async write({ name, value }: InputChange): Promise<boolean> {
    const all = this.value;
    const isGrid = typeof value === 'object' && this.gridName !== undefined && !Object.hasOwn(all, name);
    this.set({ ...all, [isGrid ? this.gridName! : name]: value });
    return true;
  }
}
