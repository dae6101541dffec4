import js from '@eslint/js';
import globals from 'globals';
import { builtinModules } from 'node:module';
import typescript from 'typescript-eslint';

/** Each folder of src, with the folders that it may import. Imports run one way. */
const layers = {
  grid: [],
  recurrence: [],
  problems: ['recurrence', 'grid'],
  solve: ['grid', 'recurrence'],
  compare: ['grid', 'recurrence', 'solve'],
  editor: ['grid', 'recurrence', 'problems', 'solve', 'compare'],
  panel: [],
};

function restrict(folder, allowed) {
  const others = Object.keys(layers).filter((name) => name !== folder && !allowed.includes(name));
  const patterns = [
    { regex: '^node:', message: 'One bundle serves the desktop and the web.' },
    // The editor has a folder `panel` of its own, one step up from its other folders.
    { regex: `^(\\.\\./)+(${others.join('|')})/(?!panel$)`, message: 'Imports run one way.' },
  ];
  const paths = folder === 'editor' ? builtinModules : [...builtinModules, 'vscode'];
  return {
    files: [`src/${folder}/**`],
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
    files: ['src/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      eqeqeq: 'error',
    },
  },
  Object.entries(layers).map(([folder, allowed]) => restrict(folder, allowed)),
);
