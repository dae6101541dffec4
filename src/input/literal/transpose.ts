// Code that turns a literal's rows into columns.
import { t } from '@vscode/l10n';
import type { GridShape } from '../cells/shape';
import { type ReaderInput, textBefore } from '../reader-input';
import type { Nest } from './nest';

/** A library's call around the literal. A bare `transpose` or `t` may be the function under test. */
const CALL =
  /\b(?:(?:np|numpy)\.(?:transpose|column_stack)\((?:\w+\.array\()?|permutedims\(|zip\(\*|t\((?:[rc]bind|matrix\([\w =,]*))$/;
const CONSTRUCTOR = /(?:array|matrix|tensor|DataFrame)\($/i;
const REST_OF_CONSTRUCTOR = /^[\w ,=.]*\)(?:\.(?:reshape|view)\([-\d, ()]*\))?/;
const MEMBER = /^\.(?:T\b|t\(\)|transpose\b(?!\((?!\))))/;

function isTransposed({ text }: ReaderInput, { span, hasRowBreaks }: Nest): boolean {
  const [before, after] = [textBefore(text, span.start, 80), text.slice(span.end, span.end + 80)];
  // In MATLAB and Julia a quote transposes, unless it closes a string.
  const isQuoted = /^\.?'/.test(after) && !/(?<![\w\])])'[^'\n]*$/.test(before);
  if (hasRowBreaks && (isQuoted || /\btranspose\($/.test(before))) return true;
  if (/\.stack\($/.test(before) && /^, ?(?:axis|dim)=-?1\)/.test(after)) return true;
  return (
    CALL.test(before) ||
    MEMBER.test(CONSTRUCTOR.test(before) ? after.replace(REST_OF_CONSTRUCTOR, '') : after)
  );
}

/** MATLAB's `[[1; 3], [2; 4]]` and Julia's `[[1, 3] [2, 4]]`. */
export function hasColumnsSideBySide({ languageId }: ReaderInput, nest: Nest): boolean {
  if (nest.sheet.rows < 2) return false;
  if (/matlab|octave/.test(languageId)) return nest.separator === ';';
  return languageId === 'julia' && nest.separator !== ' ' && !nest.hasCommasBetweenRows;
}

/** Turns the layout if the code does, and says so if its lines end up as columns. */
export function oriented(
  source: ReaderInput,
  nest: Nest,
  written: GridShape,
): { layout: GridShape; notes: string[] } {
  const byColumn = !written.triangle && !!written.byColumn !== isTransposed(source, nest);
  const notes = byColumn ? [t('The values fill the grid column by column.')] : [];
  return { layout: { ...written, byColumn }, notes };
}
