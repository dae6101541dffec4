import cpp from './programs/cpp.txt?text';
import java from './programs/java.txt?text';
import javascript from './programs/javascript.txt?text';
import python from './programs/python.txt?text';

/** Right programs, model-written, each of which keeps its table in another way. */
export const PROGRAMS = Object.entries({ python, javascript, cpp, java }).flatMap(([language, text]) =>
  [...text.matchAll(/^=== (.+?), (.+?): (.+)\n((?:(?!===).*\n)*)/gm)].map(
    ([, problem, judge, style, source]) => ({ language, problem, judge, style, source }),
  ),
);
