// Modules that the build makes.

declare module '*.peggy' {
  export function parse(text: string): unknown;
}

declare module 'built-in-problems' {
  /** The text of each .dp file in src/problems, by id. */
  const texts: Record<string, string>;
  export default texts;
}
