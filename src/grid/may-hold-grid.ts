import { textBefore } from './source';

const CELL = /^(?:[-+]?\d[\w.']*|b|true|false|[A-Zxo\d.#*@+_~^-]+|[\w@*]*[.#][\w.#@*]*|.)$/;
const WORD_BEFORE = /(?:\p{Ll}{3}|\p{Lo}) $/u;
const WORD_AFTER = /^ ?(?:\p{Ll}{3}|\p{Lo})/u;

/**
 * A quick look at the text of the cursor's line. False means that the cursor is on no cell of any grid,
 * so a hover need not fetch the document. True promises nothing.
 */
export function mayHoldGrid(nearbyText: string, offset: number): boolean {
  const left = textBefore(nearbyText, offset, 60);
  const right = nearbyText.slice(offset, offset + 60);
  const tokenLeft = /(?:(?<!\\)[\w.#*@+~^$-])*$/.exec(left)![0];
  const tokenRight = /^[\w.#*@+~^$-]*/.exec(right)![0];
  const token = (tokenLeft + tokenRight).replace(/^[*_$]+(?=-?\d)/, '');
  const [before, after] = [left.slice(0, left.length - tokenLeft.length), right.slice(tokenRight.length)];
  if (/["'`]$/.test(before) && /^\\?["'`]/.test(after)) return true;
  if (token === '') return /["'\d]|[^\p{L} -~\s]/u.test(left.slice(-1) + right.slice(0, 2));
  if (!CELL.test(token) && !/^(?:true|false|#[tf])$/i.test(token) && !/^-?\d/.test(token)) return false;
  if (
    /[a-z]{2}\.|\.[a-z]{2}/.test(token.replace(/[xo]/g, '')) ||
    (/^[a-np-wyz$]$/.test(token) && !/["' ]$/.test(before))
  )
    return false;
  const isIndex = /[a-z]\[$/.test(before) && /^\](?![,\]])/.test(after);
  const isOperand = /[=<?!%]\s?$/.test(before) && /^[;),]/.test(after) && !/["'`]/.test(after.slice(0, 2));
  return !isIndex && !isOperand && !(WORD_BEFORE.test(before) && WORD_AFTER.test(after));
}
