import type { FoundInputs } from '../problems/read-inputs';
import type { Problem } from '../recurrence/problem';
import type { InputCell } from '../solve/conditions';

/** The cell or element whose text is at the offset. An integer counts only where the problem has nothing else. */
export function cellAt(
  { inputs, params }: Problem,
  { texts }: FoundInputs,
  offset: number,
): InputCell | undefined {
  for (const { name, kind } of inputs) {
    const at = (kind !== 'int' || params.length === inputs.length) && texts.get(name)?.cellAt(offset);
    if (at) return { input: name, at };
  }
  return undefined;
}
