// Modules that the build makes.

declare module '*.peggy' {
  export function parse(text: string): unknown;
}

declare module 'built-in-problems' {
  /** The text of each .dp file in src/problems, by id. */
  const texts: Record<string, string>;
  export default texts;
}

declare module '*?text' {
  /** The text of the file, as in `./harness.py?text`. */
  const text: string;
  export default text;
}

declare module '*.wasm' {
  /** The path of a copy of the file, relative to the bundle's `__dirname`. */
  const path: string;
  export default path;
}
