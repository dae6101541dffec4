// Runs solution.js afresh for each case. The protocol is described in ../wire.ts.
// The program runs in a worker, which can have a big stack, while the main thread sends the ticks.
const fs = require('node:fs');
const { Readable, Writable } = require('node:stream');
const { format, inspect } = require('node:util');
const vm = require('node:vm');
const { isMainThread, Worker, workerData } = require('node:worker_threads');

const [MEMORY_CAP, STACK_SIZE, LOG_CAP, KEPT_BYTES] = process.argv.slice(2, 6).map(Number);
const [NAME, ...TYPES] = process.argv.slice(6);
const SOURCE = 'solution.js';

// What the two threads share.
const shared = workerData ?? new SharedArrayBuffer(24);
const replyLock = new Int32Array(shared, 0, 1);
const state = new Float64Array(shared, 8);
const [CASE_START, PRINTED] = [0, 1];

function cpuTime() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

function reply(kind, a = 0, text = '', log = '') {
  while (Atomics.compareExchange(replyLock, 0, 0, 1)) Atomics.wait(replyLock, 0, 1, 1);
  const cpu = state[CASE_START] && cpuTime() - state[CASE_START];
  if (kind !== 'tick' || state[CASE_START]) {
    const sizes = `${state[PRINTED]} ${Buffer.byteLength(text)} ${Buffer.byteLength(log)}`;
    const bytes = Buffer.from(`grid-dp ${kind} ${cpu} ${a} ${sizes}\n${text}${log}`);
    for (let sent = 0; sent < bytes.length;) sent += whenReady(() => fs.writeSync(1, bytes, sent));
  }
  if (kind !== 'tick') state.fill(0);
  Atomics.store(replyLock, 0, 0);
}

/** Node may have made the pipes non-blocking. */
function whenReady(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (error.code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

let pending = Buffer.alloc(0);

function readBytes(count) {
  if (pending.length < count) {
    const bytes = Buffer.allocUnsafe(Math.max(count, 1 << 16));
    let filled = pending.copy(bytes);
    while (filled < count)
      filled += whenReady(() => fs.readSync(0, bytes, filled, bytes.length - filled)) || process.exit();
    pending = bytes.subarray(0, filled);
  }
  const taken = pending.subarray(0, count);
  pending = pending.subarray(count);
  return taken;
}

const integerAt = (bytes, offset) => bytes.readUInt32LE(offset) + bytes.readInt32LE(offset + 4) * 2 ** 32;
const readInteger = () => integerAt(readBytes(8), 0);

function decodeArguments(bytes) {
  let offset = -8;
  const decode = (type) => {
    if (type === 'string') return decode('char[]').join('');
    const word = integerAt(bytes, (offset += 8));
    if (type === 'char') return String.fromCharCode(word);
    if (!type.endsWith('[]')) return word;
    const [items, itemType] = [[], type.slice(0, -2)];
    while (items.length < word) items.push(decode(itemType));
    return items;
  };
  return TYPES.map(decode);
}

function show(result) {
  if (Number.isInteger(result)) return String(BigInt(result));
  return typeof result === 'bigint' ? String(result) : inspect(result);
}

/** Thrown to unwind a program that has called `process.exit`. */
const EXIT = Symbol('exit');

/** One case's stand-ins for the parts of Node that reach standard input and output. */
class Run {
  output = '';
  log = '';
  crash = undefined;
  exited = false;
  exitListeners = [];
  timers = [];
  onEnd = () => {};

  constructor(input) {
    this.whole = this.input = input;
  }

  print(data) {
    if (NAME || this.exited) return;
    const text = typeof data === 'string' ? data : Buffer.from(data).toString();
    state[PRINTED] += text.length;
    this.output += text;
    if (this.output.length > 4 * KEPT_BYTES)
      this.output = `${this.output.slice(0, KEPT_BYTES)}\n...\n${this.output.slice(-KEPT_BYTES)}`;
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
    if (Number(code) || NAME) this.fail(new Error(`process.exit(${code ?? ''})`));
    this.end();
  }

  end() {
    this.exited = true;
    if (!NAME) setImmediate(this.onEnd);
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

/** The case that is running. */
let run;

const isInput = (file) => file === 0 || /^[./]*dev\/(stdin|fd\/0)$/.test(file);
const isOutput = (file) => file === 1 || file === '/dev/stdout';

/** Makes the worker's own `process`, `fs` and `console` lead to the running case. */
function redirect() {
  const {
    readFileSync,
    readFile,
    readSync,
    writeSync,
    writeFileSync,
    createReadStream,
    openSync,
    existsSync,
  } = fs;
  // A file that is opened by its name is read from its start.
  const readAll = (file, options) => {
    const bytes = file === 0 ? run.take() : run.whole;
    const encoding = options?.encoding ?? options;
    return typeof encoding === 'string' ? bytes.toString(encoding) : bytes;
  };
  const print = (data) => (run.print(data), Buffer.byteLength(data));
  const userFs = {
    ...fs,
    existsSync: (file) => isInput(file) || existsSync(file),
    openSync: (file, ...rest) => (isInput(file) ? 0 : openSync(file, ...rest)),
    closeSync: (file) => (file > 2 ? fs.closeSync(file) : undefined),
    fstatSync: (file) => Object.assign(fs.fstatSync(file), isInput(file) && { size: run.input.length }),
    readFileSync: (file, options) => (isInput(file) ? readAll(file, options) : readFileSync(file, options)),
    readFile: (file, ...rest) =>
      isInput(file) ? setImmediate(rest.pop(), null, readAll(file, rest[0])) : readFile(file, ...rest),
    readSync: (file, into, ...rest) => {
      if (!isInput(file)) return readSync(file, into, ...rest);
      const { offset = 0, length = into.byteLength - offset } =
        typeof rest[0] === 'object' ? (rest[0] ?? {}) : { offset: rest[0], length: rest[1] };
      return run.take(length).copy(into, offset);
    },
    createReadStream: (file, options) => {
      if (!isInput(file) && options?.fd !== 0) return createReadStream(file, options);
      const encoding = options?.encoding ?? options;
      return typeof encoding === 'string' ? run.stdin.setEncoding(encoding) : run.stdin;
    },
    writeSync: (file, data, ...rest) => (isOutput(file) ? print(data) : writeSync(file, data, ...rest)),
    writeFileSync: (file, data, options) =>
      isOutput(file) ? run.print(data) : writeFileSync(file, data, options),
    promises: {
      ...fs.promises,
      readFile: async (file, options) =>
        isInput(file) ? readAll(file, options) : fs.promises.readFile(file, options),
    },
  };
  const ignore = () => {};
  const printLine = NAME ? ignore : (...parts) => run.print(`${format(...parts)}\n`);
  for (const key of Object.keys(console)) if (/^[a-z]/.test(key)) console[key] = ignore;
  console.log = console.info = console.debug = printLine;
  for (const name of ['setTimeout', 'setInterval']) {
    const start = globalThis[name];
    globalThis[name] = (...given) => run.timers[run.timers.push(start(...given)) - 1];
  }
  const stderr = sink(ignore);
  const constant = (value) => ({ value, writable: true });
  const userProcess = Object.create(process, {
    stdin: { get: () => run.stdin },
    stdout: { get: () => run.stdout },
    stderr: constant(stderr),
    openStdin: constant(() => run.stdin),
    // Programs choose between /dev/stdin and a file of their own by this, and the judges run Linux.
    platform: constant('linux'),
    argv: constant([process.execPath, SOURCE]),
    on: constant(
      (event, listener) => (
        /^(exit|beforeExit)$/.test(event) && run.exitListeners.push(listener),
        userProcess
      ),
    ),
    exit: constant((code) => {
      run.exit(code);
      throw EXIT;
    }),
  });
  const modules = { fs: userFs, 'fs/promises': userFs.promises, process: userProcess };
  return { process: userProcess, require: (name) => modules[name.replace(/^node:/, '')] ?? require(name) };
}

/** A function that runs the program's top level, and returns what the judge calls. */
function compile() {
  const [support, source] = ['support.js', SOURCE].map((file) =>
    fs.readFileSync(file, 'utf8').replace(/^#!/, '//'),
  );
  // Alone first, so that an error is the program's own and a stray brace cannot close the wrapper.
  vm.compileFunction(source, [], { filename: SOURCE });
  const before = `${support}\n;return (function () {\n`;
  const found = `typeof ${NAME} === 'undefined' && typeof Solution === 'function'`;
  const after = NAME ? `;return ${found} ? (...given) => new Solution().${NAME}(...given) : ${NAME};` : '';
  const names = ['require', 'process', 'module', 'exports', '__filename', '__dirname', 'grid_dp_log'];
  const lineOffset = 1 - before.split('\n').length;
  return vm.compileFunction(`${before}${source}\n${after}}).call(exports);`, names, {
    filename: SOURCE,
    lineOffset,
  });
}

async function serve() {
  let program;
  try {
    program = compile();
  } catch (error) {
    return reply('unbuilt', Number(/:(\d+)/.exec(error.stack)?.[1] ?? 1), error.stack.split('\n    at ')[0]);
  }
  const given = redirect();
  const addToLog = (line) => void (run.log.length < LOG_CAP && (run.log += `${line}\n`));
  const logsCall = fs.statSync('support.js').size > 0;
  const globals = new Set(Object.keys(globalThis));
  process.on('uncaughtException', (error) => run.fail(error));
  process.on('beforeExit', () => run.drained());

  async function runCase(bytes) {
    run = new Run(NAME ? Buffer.alloc(0) : Buffer.from(bytes));
    const module = { exports: {} };
    // `require.main === module` guards a program's test code, or the whole of one that reads standard input.
    given.require.main = NAME ? undefined : module;
    const values = decodeArguments(bytes);
    const ended = NAME || new Promise((resolve) => (run.onEnd = resolve));
    state[CASE_START] = cpuTime();
    try {
      const solution = program(given.require, given.process, module, module.exports, SOURCE, '.', addToLog);
      if (NAME && logsCall) addToLog('call');
      if (NAME) run.output = show(solution(...values));
    } catch (error) {
      run.fail(error);
    }
    await ended;
    for (const timer of run.timers) clearTimeout(timer);
    // Assigning to a name that was never declared makes a global.
    for (const key of Object.keys(globalThis)) if (!globals.has(key)) delete globalThis[key];
    if (run.crash) reply('crashed', run.crash.line, run.crash.message, run.log);
    else reply('returned', 0, run.output, run.log);
    return !run.crash;
  }

  reply('ready');
  for (;;) {
    let well = true;
    for (let count = readInteger(); count > 0; count--) {
      const bytes = readBytes(readInteger());
      well &&= await runCase(bytes);
    }
  }
}

if (isMainThread) {
  const resourceLimits = { stackSizeMb: STACK_SIZE / 2 ** 21, maxOldGenerationSizeMb: MEMORY_CAP / 2 ** 19 };
  const options = {
    argv: process.argv.slice(2),
    workerData: shared,
    resourceLimits,
    stdout: true,
    stderr: true,
  };
  new Worker(__filename, options).on('exit', (code) => process.exit(code));
  setInterval(() => reply('tick', process.memoryUsage.rss()), 50);
} else {
  serve();
}
