// One running harness: sends it cases, and holds it to the caps.
import { t } from '@vscode/l10n';
import { setImmediate } from 'node:timers/promises';
import type { BuildFailure, Case, Outcome } from '../check/runner';
import { BUILD_SECONDS, CAPS, IDLE_MS, megabytes } from './caps';
import type { Child } from './scratch';
import { encodeBatch, replyReader, type Reply } from './wire';

const WATCH_MS = 250;

/** A case that uses less of the CPU than this is waiting, not working on a busy machine. */
const WORKING_SHARE = 0.01;

/** A harness that sends nothing may be in one long step, such as a garbage collection, so it is given longer. */
const SILENCE_FACTOR = 4;

/** The harness's process is gone. */
interface End {
  kind: 'ended';
  message: string;
}

/** The outcome that a reply gives its case, or undefined if the case may go on. */
function outcomeOf(reply: Reply, cpuCap: number): Outcome | undefined {
  const { kind, cpuMs, line, text } = reply;
  const crashed = (message: string): Outcome => ({ kind: 'crashed', cpuMs, message, line: undefined });
  const logged = reply.log.length ? { log: reply.log.toString() } : {};
  if (kind === 'tick' && reply.printed > CAPS.output)
    return crashed(t('It printed more than {0} MB.', megabytes(CAPS.output)));
  if (kind === 'tick' && reply.memory > CAPS.memory)
    return crashed(t('It used more than {0} MB of memory.', megabytes(CAPS.memory)));
  if (cpuMs > cpuCap) return { kind: 'timed-out', cpuMs };
  if (kind === 'returned') return { kind, cpuMs, output: text.toString(), ...logged };
  if (kind === 'crashed')
    return { kind, cpuMs, message: text.toString().slice(0, 4000).trim(), line, ...logged };
  return undefined;
}

export class Harness {
  /** False once it has ended or been told to. */
  usable = true;
  /** Resolves with undefined when it can take cases. */
  readonly ready: Promise<BuildFailure | undefined>;
  private listener: (event: Reply | End) => void = () => {};
  private sending: Promise<void> = Promise.resolve();

  constructor(private readonly child: Child) {
    let errors = '';
    child.process.stderr
      .setEncoding('utf8')
      .on('data', (text: string) => (errors = (errors + text).slice(-2000)));
    child.process.stdout.on(
      'data',
      replyReader((reply) => this.listener(reply)),
    );
    void child.ended.then((status) => {
      this.usable = false;
      this.listener({
        kind: 'ended',
        message: `${errors}\n${t('The process ended with {0}.', status)}`.trim(),
      });
    });
    const timer = setTimeout(() => child.kill(), BUILD_SECONDS * 1000);
    this.ready = new Promise<BuildFailure | undefined>((resolve) => {
      this.listener = (event) => {
        if (event.kind === 'ended') resolve({ message: event.message, line: undefined });
        else if (event.kind === 'unbuilt')
          resolve({ message: event.text.toString().trim(), line: event.line });
        else resolve(undefined);
      };
    }).finally(() => clearTimeout(timer));
  }

  /** The outcomes in order, up to the first that did not return. There must be at least one case. */
  run(cases: Case[], cpuCap: number): Promise<Outcome[]> {
    return new Promise((resolve) => {
      const outcomes: Outcome[] = [];
      let cpuMs = 0;
      let heard = false;
      // Turns of a timer are counted, not the clock, so a machine that was asleep does not look idle.
      let idle = { ms: 0, sinceCpuMs: 0 };
      const watch = setInterval(() => {
        idle.ms += heard ? WATCH_MS : WATCH_MS / SILENCE_FACTOR;
        heard = false;
        if (cpuMs - idle.sinceCpuMs > idle.ms * WORKING_SHARE) idle = { ms: 0, sinceCpuMs: cpuMs };
        else if (idle.ms > cpuCap + IDLE_MS) record({ kind: 'timed-out', cpuMs }, false);
      }, WATCH_MS);
      const record = (outcome: Outcome, finished: boolean): void => {
        outcomes.push(outcome);
        cpuMs = 0;
        idle = { ms: 0, sinceCpuMs: 0 };
        if (outcome.kind === 'returned' && outcomes.length < cases.length) return;
        clearInterval(watch);
        this.listener = () => {};
        resolve(finished ? outcomes : this.stop().then(() => outcomes));
      };
      this.listener = (event) => {
        if (event.kind === 'ended')
          return record({ kind: 'crashed', cpuMs, message: event.message, line: undefined }, false);
        cpuMs = Math.max(cpuMs, event.cpuMs);
        heard = true;
        const outcome = outcomeOf(event, cpuCap);
        // Where a cap overrules the harness, it is still at work.
        if (outcome) record(outcome, outcome.kind === event.kind);
      };
      // The harness may still be skipping the end of a batch that crashed.
      this.sending = this.sending.then(() => this.send(cases));
    });
  }

  async stop(): Promise<void> {
    this.usable = false;
    this.child.kill();
    await this.child.ended;
  }

  private async send(cases: Case[]): Promise<void> {
    for (const chunk of encodeBatch(cases)) {
      if (!this.usable) return;
      await new Promise((resolve) => this.child.process.stdin.write(chunk, resolve));
      await setImmediate();
    }
  }
}
