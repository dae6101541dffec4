import type { JSX } from 'preact';
import type { Picture } from '../../protocol';

/** What a checked .dp file makes of the input. */
export function Idea({ picture }: { picture: Picture }): JSX.Element {
  return <p class="answer">{picture.summary?.sentence}</p>;
}
