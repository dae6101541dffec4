import type { Span } from '../../basics';
import type { ReaderInput } from '../reader-input';
import { Code } from './code';
import { type Flow, flowOf } from './flow';

/** A value in its code. */
export interface Context extends Flow {
  code: Code;
}

/** The span must not be empty. */
export function contextOf(source: ReaderInput, value: Span): Context {
  const code = Code.around(source, value);
  return { code, ...flowOf(code, code.value!) };
}
