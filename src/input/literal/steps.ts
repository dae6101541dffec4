// Carries out what the code does to a literal, where that is a transpose or a reshape, and refuses the rest.
import type { Span } from '../../basics';
import type { Refusal } from '../../refusal';
import { folded, type GridShape } from '../cells/shape';
import { type ReaderInput, textBefore } from '../reader-input';
import { declaredOtherwise, notFollowed, partOfGrid, shapeMismatch } from '../refusals';
import { calleeOf, Code, isInside, groupOf, unlabelled } from '../syntax/code';
import type { Context } from '../syntax/context';
import { mentionsAfter, mutationOf, type Step } from '../syntax/flow';
import type { Node } from '../syntax/tree';
import { integerOf, writeBefore } from '../syntax/variables';
import type { Nest } from './nest';

function refusalOf(code: Code, { kind, node }: Step): Refusal {
  const span = { start: node.start, end: node.end };
  if (kind === 'join') return partOfGrid(span);
  // The value itself may be long, and the user knows it.
  const { start, end } = code.value!;
  const hasValue = node.start <= start && end <= node.end;
  const shown = hasValue
    ? `${code.textOf({ ...span, end: start })}…${code.textOf({ ...span, start: end })}`
    : code.textOf(span);
  return notFollowed(shown, span);
}

export function refuseIfChanged({ code, steps, change }: Context): void {
  if (steps.length > 0) throw refusalOf(code, steps[0]);
  if (change) throw refusalOf(code, { kind: 'other', node: change });
}

/** MATLAB's `[[1; 3], [2; 4]]` and Julia's `[[1, 3] [2, 4]]`. */
function hasColumnsSideBySide({ languageId }: ReaderInput, nest: Nest): boolean {
  if (nest.buffer.rows < 2) return false;
  if (/matlab|octave/.test(languageId)) return nest.separator === ';';
  return languageId === 'julia' && nest.separator !== ' ' && !nest.hasCommasBetweenRows;
}

/** The sizes in a declaration such as `int g[3][4] = …`, if it has two. An empty one is undefined. */
function declaredSizes({ code, whole }: Context): { sizes: (number | undefined)[]; node: Node } | undefined {
  const write = whole.parent;
  const node = write?.kind === 'assign' && write.isDeclared ? write.parts[0] : undefined;
  const inner = node?.kind === 'index' ? node.parts[0] : undefined;
  if (inner?.kind !== 'index' || inner.parts[0].kind !== 'name') return undefined;
  const sizes = [inner, node!].map(({ parts: [, { parts }] }) => parts[0] && integerOf(code, parts[0]));
  return { sizes, node: node! };
}

/** The shape that a literal's cells have once the code is done with them. */
export function afterSteps(context: Context, nest: Nest, written: GridShape): GridShape {
  const { code } = context;
  const { sizes: [rows = written.lines, cols = written.width] = [], node } = declaredSizes(context) ?? {};
  // C fills the rest with 0. For a triangle that is only the room that it needs.
  if (node && (rows !== written.lines || cols !== written.width) && !written.triangle)
    throw declaredOtherwise(code.textOf(node), written.lines, written.width, {
      start: node.start,
      end: node.end,
    });
  // Outside MATLAB's own brackets, a quote after a literal ends a string.
  const steps = context.steps.filter(
    (step) =>
      step.node.text !== "'" || nest.hasRowBreaks || /matlab|octave|julia/.test(code.source.languageId),
  );
  const turns = written.triangle ? [] : steps.filter(({ kind }) => kind === 'transpose');
  refuseIfChanged({ ...context, steps: steps.filter((step) => !turns.includes(step)) });
  const isByColumn = !!written.byColumn || hasColumnsSideBySide(code.source, nest);
  return { ...written, byColumn: !written.triangle && isByColumn !== (turns.length % 2 === 1) };
}

/** A quick test that spares most flat lists the parsing of their code. */
export function hasShapeNear({ text }: ReaderInput, { start, end }: Span): boolean {
  return /reshape|view|matrix|array|\]\s*\[/.test(textBefore(text, start, 300) + text.slice(end, end + 300));
}

interface Fold {
  sizes: (number | undefined)[];
  byColumn: boolean;
}

/** What the arguments of `reshape`, `view` or R's `matrix` and `array` say. */
function foldOf(code: Code, call: Node): Fold | undefined {
  const args = call.kind === 'call' ? call.parts[1].parts.filter((arg) => !isInside(code.value!, arg)) : [];
  const named = (name: string): Node | undefined =>
    args.find(({ kind, token }) => kind === 'assign' && token.text === name)?.parts[1];
  const unnamed = args.filter(({ kind }) => kind !== 'assign');
  const sizeOf = (node: Node | undefined): number | undefined => node && (integerOf(code, node) ?? NaN);
  if (calleeOf(call) === 'matrix') {
    const [rows, cols, byRow] = ['nrow', 'ncol', 'byrow'].map((name) => named(name) ?? unnamed.shift());
    return { sizes: [rows, cols].map(sizeOf), byColumn: !byRow?.text.startsWith('T') };
  }
  const [first = named('dim') ?? named('shape') ?? named('newshape')] = unnamed;
  const sizes =
    first?.kind === 'group' ? first.parts : first?.kind === 'call' ? first.parts[1].parts : unnamed;
  const isColumnMajor =
    /matlab|octave|julia|fortran/i.test(code.source.languageId) || calleeOf(call) === 'array';
  return sizes.length === 2
    ? { sizes: sizes.map(sizeOf), byColumn: isColumnMajor || named('order')?.text === 'F' }
    : undefined;
}

/** The shape that the code gives a flat list, if it gives one. */
export function foldedBy(context: Context, nest: Nest): GridShape | undefined {
  const [first, ...steps] = context.steps;
  const declared = nest.opener.bracket === '{' ? declaredSizes(context) : undefined;
  const fold =
    first?.kind === 'reshape'
      ? foldOf(context.code, first.node)
      : declared && { ...declared, byColumn: false };
  if (!fold || fold.sizes.some(Number.isNaN)) return undefined;
  const { count } = nest.buffer;
  const [givenRows, givenCols] = fold.sizes.map((size) => Math.max(0, size ?? 0));
  if (!givenRows && !givenCols) return undefined;
  const rows = givenRows || count / givenCols;
  const cols = givenCols || count / rows;
  if (rows % 1 !== 0 || cols % 1 !== 0 || rows * cols !== count) throw shapeMismatch(count, nest.span);
  const shape = fold.byColumn ? { ...folded(0, cols, rows), byColumn: true } : folded(0, rows, cols);
  return afterSteps({ ...context, steps }, nest, shape);
}

/** Refuses statements that add rows to a list if it has other rows before them, or is changed after them. */
export function refuseIfAddedTo(source: ReaderInput, name: string, statements: Span): void {
  const code = Code.around(source, statements);
  const own = code.value!;
  const write = writeBefore(code, name, own);
  const value = typeof write === 'object' ? unlabelled(write) : undefined;
  const changes = code
    .mentionsOf(name)
    .filter(
      (mention) =>
        mention.start > (value?.end ?? -1) && mention.end <= own.start && isInside(own, groupOf(mention)),
    )
    .flatMap((mention) => mutationOf(mention) ?? []);
  const last = changes.at(-1);
  const isAdding = !source.text.slice(statements.start, statements.start + 100).match(/^[^(]*\[\d+\] ?=/);
  const startsWithRows =
    value && /^[[{]\s*(?:vec!)?[[{]\s*-?\d[^*;]*$/.test(code.textOf(value).replace(/^vec!/, ''));
  if (isAdding && (last ? !/clear|resize/.test(code.textOf(last)) : startsWithRows))
    throw partOfGrid(statements);
  for (const mention of mentionsAfter(code, name, own)) {
    const node = mutationOf(mention);
    if (node && /clear/.test(code.textOf(node))) return;
    if (node) throw refusalOf(code, { kind: 'other', node });
  }
}
