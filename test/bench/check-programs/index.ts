// Model-written right programs, each with mistakes to put into it. A mistake is its name, the right text, the
// wrong text, and the number of cells in the smallest input known to expose it, or 'slow'.
import assert from 'node:assert/strict';
import cpp from './cpp';
import java from './java';
import javascript from './javascript';
import python from './python';

export const PROGRAMS = Object.entries({ python, javascript, java, cpp }).flatMap(([language, programs]) =>
  programs.flatMap(({ mistakes, ...right }) => [
    { ...right, language, mistake: null },
    ...mistakes.map(([mistake, from, to, smallest]) => {
      assert.ok(right.source.includes(from), `${right.problem}: ${mistake}`);
      return { ...right, language, mistake, smallest, source: right.source.replaceAll(from, to) };
    }),
  ]),
);
