// One case: its input, its output and how it ended.
const { Readable, Writable } = require('node:stream');
const { inspect } = require('node:util');
const { countPrinted } = require('./wire.cjs');

class Run {
  output = '';
  log = '';
  crash = undefined;
  exited = false;
  exitListeners = [];
  timers = [];
  onEnd = () => {};

  constructor(input, isCall, keptBytes) {
    this.isCall = isCall;
    this.keptBytes = keptBytes;
    this.whole = this.input = input;
  }

  print(data) {
    if (this.isCall || this.exited) return;
    const text = typeof data === 'string' ? data : Buffer.from(data).toString();
    countPrinted(text.length);
    this.output += text;
    if (this.output.length > 4 * this.keptBytes)
      this.output = `${this.output.slice(0, this.keptBytes)}\n...\n${this.output.slice(-this.keptBytes)}`;
  }

  /** Takes up to this many bytes of the input. */
  take(count = Infinity) {
    const taken = this.input.subarray(0, count);
    this.input = this.input.subarray(taken.length);
    return taken;
  }

  get stdin() {
    return (this.readable ??= Object.assign(new Readable({ read: () => this.feed() }), { fd: 0 }));
  }

  feed() {
    if (this.input.length) this.readable.push(this.take());
    this.readable.push(null);
  }

  get stdout() {
    return (this.writable ??= Object.assign(
      sink((data) => this.print(data)),
      { fd: 1 },
    ));
  }

  fail(error) {
    if (this.exited) return;
    const line = Number(/solution\.js:(\d+)/.exec(error?.stack)?.[1] ?? 0);
    this.crash = {
      line,
      message: error instanceof Error ? `${error.name}: ${error.message}` : `Uncaught ${inspect(error)}`,
    };
    this.end();
  }

  exit(code) {
    for (const listener of this.exitListeners.splice(0)) listener(code ?? 0);
    if (Number(code) || this.isCall) this.fail(new Error(`process.exit(${code ?? ''})`));
    this.end();
  }

  end() {
    this.exited = true;
    if (!this.isCall) setImmediate(this.onEnd);
  }

  /** Ends it as Node does when nothing is left to do. */
  drained() {
    try {
      this.exit(0);
    } catch (error) {
      this.fail(error);
      this.end();
    }
  }
}

function sink(take) {
  return new Writable({
    write(data, encoding, done) {
      take(data);
      done();
    },
  });
}

module.exports = { Run, sink };
