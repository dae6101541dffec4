// Cleans up after an extension host that died. It reads "+pid" and "-pid" as process groups start and end. When its
// input ends, it kills those that are left and removes the folder.
const { rm } = require('node:fs/promises');
const { createInterface } = require('node:readline');

const folder = process.argv[1];
const groups = new Set();

createInterface({ input: process.stdin })
  .on('line', (line) => (line[0] === '+' ? groups.add(Number(line)) : groups.delete(-line)))
  .on('close', () => {
    // Windows has already ended them with their parent, and may have reused their numbers.
    for (const group of process.platform === 'win32' ? [] : groups) {
      try {
        process.kill(-group, 'SIGKILL');
      } catch {
        // It ended by itself.
      }
    }
    // On Windows a program's file stays locked until its process is gone.
    return rm(folder, { recursive: true, force: true, maxRetries: 20 });
  });
