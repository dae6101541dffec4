// A host for a test to kill. It starts the given programs on their inputs, and then prints a line.
import { build } from './running';

const started = JSON.parse(process.argv[2]).map(async ([program, input]) => {
  const runner = await build(program);
  runner.run([input], { cpuMs: 60_000 });
});
Promise.all(started).then(() => setTimeout(() => console.log('running'), 200));
