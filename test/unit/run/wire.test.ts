import assert from 'node:assert/strict';
import fc from 'fast-check';
import { replyReader } from '../../../src/run/wire';

describe("a harness's replies", () => {
  it('are read the same however the pipe cuts them, and whatever lies between them', () => {
    const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constant('a\ngrid-dp ready 0 0 0 0 0\n'));
    const replies = fc.array(
      fc.record({ before: fc.constantFrom('', '[warning]\n', 'x'.repeat(500)), text, log: text }),
    );
    fc.assert(
      fc.property(replies, fc.integer({ min: 1, max: 300 }), (sent, size) => {
        const written = sent.map(
          ({ before, text, log }) =>
            `${before}grid-dp crashed 1500 3 0 ${Buffer.byteLength(text)} ${Buffer.byteLength(log)}\n${text}${log}`,
        );
        const bytes = Buffer.from(written.join(''));
        const got = [];
        const read = replyReader(({ cpuMs, line, text, log }) =>
          got.push([cpuMs, line, `${text}`, `${log}`]),
        );
        for (let at = 0; at < bytes.length; at += size) read(bytes.subarray(at, at + size));
        assert.deepEqual(
          got,
          sent.map(({ text, log }) => [1.5, 3, text, log]),
        );
      }),
    );
  });
});
