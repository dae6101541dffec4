import js from '@eslint/js';
import globals from 'globals';
import { builtinModules } from 'node:module';
import typescript from 'typescript-eslint';

/** Each folder of src, with the folders that it may import. Imports run one way. */
const layers = {
  input: [],
  recurrence: [],
  problems: ['recurrence', 'input'],
  solve: ['input', 'recurrence'],
  compare: ['input', 'recurrence', 'solve'],
  check: ['input', 'recurrence', 'solve', 'compare'],
  run: ['input', 'recurrence', 'compare', 'check'],
  view: ['input', 'recurrence', 'solve', 'compare', 'check'],
  editor: ['input', 'recurrence', 'problems', 'solve', 'compare', 'check', 'view'],
  panel: [],
};

function restrict(folder, allowed, depth) {
  const others = Object.keys(layers).filter((name) => name !== folder && !allowed.includes(name));
  const patterns = [
    ...(folder === 'run'
      ? []
      : [{ regex: '^node:', message: 'Only run/ may import Node, as the rest serves the web too.' }]),
    // The editor has folders of its own that bear these names, so the climb to src is counted.
    { regex: `^(\\.\\./){${depth}}(${others.join('|')})/`, message: 'Imports run one way.' },
  ];
  const paths = folder === 'editor' ? builtinModules : [...builtinModules, 'vscode'];
  return {
    files: [`src/${folder}/${'*/'.repeat(depth - 1)}*`],
    rules: {
      'no-restricted-imports': ['error', { paths, patterns }],
      'no-restricted-globals': folder === 'panel' ? 'off' : ['error', 'document', 'window'],
    },
  };
}

export default typescript.config(
  { ignores: ['dist', 'out', '.vscode-test', 'media/examples'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['scripts/**', 'test/**', '*.mjs'],
    languageOptions: { globals: { ...globals.node, ...globals.mocha, ...globals.browser } },
  },
  {
    files: ['src/run/**/*.cjs'],
    languageOptions: { sourceType: 'commonjs', globals: globals.node },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      eqeqeq: 'error',
    },
  },
  Object.entries(layers).flatMap(([folder, allowed]) =>
    [1, 2, 3, 4].map((depth) => restrict(folder, allowed, depth)),
  ),
);
