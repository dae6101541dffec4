// The harness's end of the protocol that ../../wire.ts describes. Both of its threads reply.
const fs = require('node:fs');
const { workerData } = require('node:worker_threads');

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

function decodeArguments(types, bytes) {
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
  return types.map(decode);
}

function startCase() {
  state[CASE_START] = cpuTime();
}

function countPrinted(count) {
  state[PRINTED] += count;
}

module.exports = { shared, reply, readBytes, readInteger, decodeArguments, startCase, countPrinted };
