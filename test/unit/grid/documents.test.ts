import assert from 'node:assert/strict';
import { documents, outcome } from './documents';

describe('the grid at a cursor', () => {
  for (const { id, language, text, expect } of documents)
    it(id, () => assert.deepEqual(outcome(text, language), expect));
});
