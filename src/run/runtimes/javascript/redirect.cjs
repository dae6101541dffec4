// Leads the parts of Node that read, print and exit to the running case, as they behave on the judges' Linux.
const fs = require('node:fs');
const os = require('node:os');
const { format } = require('node:util');
const { sink } = require('./run.cjs');

/** Thrown to unwind a program that has called `process.exit`. */
const EXIT = Symbol('exit');

const ignore = () => {};
const isInput = (file) => file === 0 || /^[./]*dev\/(stdin|fd\/0)$/.test(file);
const isOutput = (file) => file === 1 || file === '/dev/stdout';

function fsFor(current) {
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
    const bytes = file === 0 ? current().take() : current().whole;
    const encoding = options?.encoding ?? options;
    return typeof encoding === 'string' ? bytes.toString(encoding) : bytes;
  };
  const print = (data) => (current().print(data), Buffer.byteLength(data));
  return {
    ...fs,
    existsSync: (file) => isInput(file) || existsSync(file),
    openSync: (file, ...rest) => (isInput(file) ? 0 : openSync(file, ...rest)),
    closeSync: (file) => (file > 2 ? fs.closeSync(file) : undefined),
    fstatSync: (file) => Object.assign(fs.fstatSync(file), isInput(file) && { size: current().input.length }),
    readFileSync: (file, options) => (isInput(file) ? readAll(file, options) : readFileSync(file, options)),
    readFile: (file, ...rest) =>
      isInput(file) ? setImmediate(rest.pop(), null, readAll(file, rest[0])) : readFile(file, ...rest),
    readSync: (file, into, ...rest) => {
      if (!isInput(file)) return readSync(file, into, ...rest);
      const { offset = 0, length = into.byteLength - offset } =
        typeof rest[0] === 'object' ? (rest[0] ?? {}) : { offset: rest[0], length: rest[1] };
      return current().take(length).copy(into, offset);
    },
    createReadStream: (file, options) => {
      if (!isInput(file) && options?.fd !== 0) return createReadStream(file, options);
      const encoding = options?.encoding ?? options;
      return typeof encoding === 'string' ? current().stdin.setEncoding(encoding) : current().stdin;
    },
    writeSync: (file, data, ...rest) => (isOutput(file) ? print(data) : writeSync(file, data, ...rest)),
    writeFileSync: (file, data, options) =>
      isOutput(file) ? current().print(data) : writeFileSync(file, data, options),
    promises: {
      ...fs.promises,
      readFile: async (file, options) =>
        isInput(file) ? readAll(file, options) : fs.promises.readFile(file, options),
    },
  };
}

function redirectGlobals(current) {
  // A program may add to a built-in prototype, and does so again in each case.
  const { defineProperty } = Object;
  const prototypes = [Object, Array, String, Number, BigInt, Map, Set].map(({ prototype }) => prototype);
  Object.defineProperty = (target, key, property) =>
    defineProperty(target, key, prototypes.includes(target) ? { ...property, configurable: true } : property);
  const printLine = (...parts) => void (current().isCall || current().print(`${format(...parts)}\n`));
  for (const key of Object.keys(console)) if (/^[a-z]/.test(key)) console[key] = ignore;
  console.log = console.info = console.debug = printLine;
  for (const name of ['setTimeout', 'setInterval']) {
    const start = globalThis[name];
    globalThis[name] = (...given) => current().timers[current().timers.push(start(...given)) - 1];
  }
}

function processFor(current) {
  const stderr = sink(ignore);
  const constant = (value) => ({ value, writable: true });
  const userProcess = Object.create(process, {
    stdin: { get: () => current().stdin },
    stdout: { get: () => current().stdout },
    stderr: constant(stderr),
    openStdin: constant(() => current().stdin),
    // Programs choose between /dev/stdin and a file of their own by this, and the judges run Linux.
    platform: constant('linux'),
    argv: constant([process.execPath, 'solution.js']),
    on: constant(
      (event, listener) => (
        /^(exit|beforeExit)$/.test(event) && current().exitListeners.push(listener),
        userProcess
      ),
    ),
    exit: constant((code) => {
      current().exit(code);
      throw EXIT;
    }),
  });
  return userProcess;
}

/** Returns the program's `process` and `require`. `current` gives the case that is running. */
function redirect(current) {
  redirectGlobals(current);
  const userFs = fsFor(current);
  const modules = {
    fs: userFs,
    'fs/promises': userFs.promises,
    process: processFor(current),
    os: { ...os, EOL: '\n' },
  };
  return {
    process: modules.process,
    require: (name) => modules[name.replace(/^node:/, '')] ?? require(name),
  };
}

module.exports = { redirect };
