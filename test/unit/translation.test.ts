import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { builtInProblems } from '../../src/problems/built-in';

const json = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** The literal first argument of each call of `t` in the source. */
function messagesInCode() {
  const messages = [];
  for (const name of readdirSync('src', { recursive: true }).filter((name) => /\.tsx?$/.test(name))) {
    (function visit(node) {
      const isTranslated =
        ts.isCallExpression(node) && ts.isIdentifier(node.expression) && node.expression.text === 't';
      if (isTranslated && ts.isStringLiteralLike(node.arguments[0])) messages.push(node.arguments[0].text);
      ts.forEachChild(node, visit);
    })(ts.createSourceFile(name, readFileSync(join('src', name), 'utf8'), ts.ScriptTarget.Latest));
  }
  return messages;
}

function messagesIn({
  title,
  about,
  says,
  otherwise,
  chosen,
  wallLabel,
  requirements,
  functions,
  definitions,
  variants,
}) {
  return [
    ...[title, about, says, otherwise, chosen, wallLabel],
    ...requirements.map(({ message }) => message),
    ...functions.map(({ means }) => means),
    ...definitions.flatMap(({ means, running, at = [], chooses }) => [
      means,
      running?.label,
      ...at.map(({ label }) => label),
      ...chooses.map(({ text }) => text).filter((text) => /\p{L}/u.test(text)),
    ]),
    ...variants.flatMap(({ name, problem }) => [name, ...messagesIn(problem)]),
  ];
}

function assertCovers(translations, keys, english = (key) => key) {
  const wanted = new Set(keys.filter(Boolean));
  const missing = [...wanted].filter((key) => !translations[key]);
  assert.deepEqual(
    { missing, unused: Object.keys(translations).filter((key) => !wanted.has(key)) },
    { missing: [], unused: [] },
  );
  const slots = (text) => new Set(text.match(/\{\w+\}|command:[\w.]+/g));
  for (const key of wanted) assert.deepEqual(slots(translations[key]), slots(english(key)), key);
}

describe('the Korean translation', () => {
  it('has each message of the code and the problems, and no other', () => {
    assertCovers(json('l10n/bundle.l10n.ko.json'), [
      ...messagesInCode(),
      ...builtInProblems().flatMap(messagesIn),
    ]);
  });

  it('has each string of the manifest, and no other', () => {
    const keys = [...readFileSync('package.json', 'utf8').matchAll(/"%([\w.]+)%"/g)].map(([, key]) => key);
    const english = json('package.nls.json');
    for (const file of ['package.nls.json', 'package.nls.ko.json'])
      assertCovers(json(file), keys, (key) => english[key]);
  });
});
