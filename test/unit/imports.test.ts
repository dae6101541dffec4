import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { components } from '../../src/recurrence/components';

describe('the solver', () => {
  it('has no import cycle, not even of types', () => {
    const files = readdirSync('src/solve', { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => join('src/solve', name));
    const importsOf = (at) =>
      ts
        .preProcessFile(readFileSync(files[at], 'utf8'))
        .importedFiles.map(({ fileName }) => files.indexOf(join(dirname(files[at]), `${fileName}.ts`)))
        .filter((other) => other >= 0);
    assert.ok([...files.keys()].some((at) => importsOf(at).length));
    const cycles = components([...files.keys()], importsOf).filter(({ length }) => length > 1);
    assert.deepEqual(
      cycles.map((cycle) => cycle.map((at) => files[at])),
      [],
    );
  });
});
