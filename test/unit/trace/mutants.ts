// Mechanical mutants: one small change to a line that writes to a table.

const CHANGES: [RegExp, string][] = [
  [/\bmin\b/g, 'max'],
  [/\bmax\b/g, 'min'],
  [/(?<=[\w\])] ?)\+(?![+=])/g, '-'],
  [/(?<=[\w\])] ?)-(?![-=>])/g, '+'],
  [/\+=/g, '='],
  [/ ?[-+] ?1\b/g, ''],
  [/\b0\b/g, '1'],
  [/\b1\b/g, '0'],
  [/\b1\b/g, '2'],
];

/** Matches up to the `=` of `dp[i][j] = …`, or of `dp[j] += …`. */
const WRITE =
  /^(?!\s*(?:const|let|var|int|long|for|\/\/|#)\b)(?:.*?[\s)])?[\w.]+(?:\[(?:[^[\]]|\[[^\]]*\])+\])+\s*(?=[+|]?=[^=])/;

/** Each has the line of its change, counted from 1. Lines that read the input are left alone. */
export function mutantsOf(source: string) {
  const lines = source.split('\n');
  return lines.flatMap((text, at) => {
    const start = WRITE.exec(text)?.[0].length;
    if (start === undefined || /parseInt|next|input|read/i.test(text)) return [];
    return CHANGES.flatMap(([pattern, replacement]) =>
      [...text.matchAll(pattern)]
        .filter(({ index }) => index >= start)
        .map(({ index, 0: old }) => ({
          line: at + 1,
          source: lines
            .with(at, text.slice(0, index) + replacement + text.slice(index + old.length))
            .join('\n'),
        })),
    );
  });
}
