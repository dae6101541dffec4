import { createBirpc, type BirpcReturn } from 'birpc';
import type { WebviewPanel } from 'vscode';
import type { Host, Page, Scene } from '../../protocol';

/** A page that has not drawn a finished scene in this time is not going to. */
const PATIENCE_MS = 15_000;

/**
 * Carries scenes to a webview: only what changed, and all of it again whenever the page loads. What is
 * sent before the first load may be lost, but where the editor queues it, it is drawn a round trip sooner.
 */
export class Channel {
  private readonly page: BirpcReturn<Page, Partial<Host>>;
  private scene: Partial<Scene> = {};
  private waiting: (() => void)[] = [];
  private giveUp: ReturnType<typeof setTimeout> | undefined;

  /** `answers` is looked up at each request, so it may grow. */
  constructor(panel: WebviewPanel, answers: Partial<Host>) {
    this.page = createBirpc<Page, Partial<Host>>(
      { ready: () => this.send(this.scene) },
      {
        resolver: (name, own) => own ?? answers[name as keyof Host],
        // Waiting for the post would leave a call's rejection unhandled if the panel closed meanwhile.
        post: (message) => void (this.page.$closed || panel.webview.postMessage(message)),
        on: (receive) => panel.webview.onDidReceiveMessage(receive),
      },
    );
  }

  publish(scene: Partial<Scene>): void {
    const changes = Object.entries(scene).filter(
      ([part, value]) => value !== this.scene[part as keyof Scene],
    );
    this.scene = { ...this.scene, ...scene };
    this.send(Object.fromEntries(changes));
  }

  /** Resolves once the page has drawn the next scene that is not still being worked on. */
  drawn(): Promise<void> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Lets go of all who wait for a drawing. */
  release(): void {
    clearTimeout(this.giveUp);
    for (const resolve of this.waiting.splice(0)) resolve();
  }

  dispose(): void {
    this.release();
    this.page.$close();
  }

  private send(changes: Partial<Scene>): void {
    const finished = this.scene.status !== undefined && this.scene.status.kind !== 'working';
    clearTimeout(this.giveUp);
    if (finished && this.waiting.length) this.giveUp = setTimeout(() => this.release(), PATIENCE_MS);

    const waiting = finished ? [...this.waiting] : [];
    const done = (): void => {
      this.waiting = this.waiting.filter((resolve) => !waiting.includes(resolve));
      for (const resolve of waiting) resolve();
    };
    // A message that was lost times out, and by then the page has had the whole scene.
    this.page.show(changes).then(done, done);
  }
}
