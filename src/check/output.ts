// Finds the answer in what a program returned or printed.

const NUMBER = /^([-+]?)0*(\d+)(?:\.0*)?$/;
const TRUTHS = new Map([
  ['true', '1'],
  ['yes', '1'],
  ['false', '0'],
  ['no', '0'],
]);

/** An integer in its one spelling, a truth as 1 or 0, and undefined for any other word. */
function valueOf(word: string): string | undefined {
  const [, sign, digits] = NUMBER.exec(word) ?? [];
  if (digits === undefined) return TRUTHS.get(word.toLowerCase());
  return sign === '-' && digits !== '0' ? `-${digits}` : digits;
}

/** Debug prints may come before or after the answer, so it is the last word, or a line with nothing else on it. */
function candidatesIn(output: string): string[] {
  const lines = output.trim().split(/\s*\n\s*/);
  const lastWord = lines.at(-1)!.split(/\s/).at(-1)!;
  return [lastWord, ...lines].map(valueOf).filter((value) => value !== undefined);
}

export function isRight(output: string, answer: string): boolean {
  return output.trim() === answer || candidatesIn(output).includes(answer);
}

/** The likeliest answer, or the last line if none looks like one. */
export function answerIn(output: string): string {
  return candidatesIn(output).at(-1) ?? output.trim().split('\n').at(-1)!.trim();
}

/** A judge would reject this even if the answer is right. */
export function hasExtraOutput(output: string): boolean {
  return /\S\s+\S/.test(output);
}
