// Names and titles as words, so that `minPathSum`, `min_path_sum` and "Min Path Sum" are one phrase.

/** Splits at case changes too. Korean particles join their word, so each syllable stands alone. */
const WORD = /I{2,3}(?![a-z])|\p{Lu}+?(?=I{2,3}\b)|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\d+|\p{L}/gu;
const NUMERALS: Record<string, string> = { ii: '2', iii: '3', iv: '4' };

export function wordsOf(text: string): string[] {
  const words = text.normalize('NFKC').match(WORD) ?? [];
  return words
    .map((word) => word.toLowerCase())
    .map((word) => (Object.hasOwn(NUMERALS, word) ? NUMERALS[word] : word));
}

export function keyOf(phrase: string): string {
  return wordsOf(phrase).join('');
}

/** A word without the ending of its plural or its tense. */
export function stemOf(word: string): string {
  return word.replace(/(?<=...)(?:ing|e?s|e)$/, '');
}

export function oneOf(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}
