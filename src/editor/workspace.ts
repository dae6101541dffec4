import * as vscode from 'vscode';
import type { LoadDesktop } from '../check/runner';
import type { View } from '../protocol';
import { Cache } from './cache';
import { Choices } from './choices';
import { Comparing } from './compare/comparing';
import { ProblemDiagnostics } from './diagnostics';
import { Library } from './library';
import { Panel } from './panel/panel';
import type { Services, Session } from './session';

/** Owns all of the extension's state. There is one, made at activation. */
export class Workspace implements Services, vscode.Disposable {
  readonly library = new Library();
  readonly cache = new Cache();
  readonly choices = new Choices(this.library);
  readonly diagnostics = new ProblemDiagnostics(this.library);
  readonly comparing = new Comparing();
  readonly panel: Panel;

  private current: Session | undefined;
  private readonly replaced = new vscode.EventEmitter<void>();
  /** `session` is another one, or has ended. */
  readonly onDidReplaceSession = this.replaced.event;

  /** `loadDesktop` is undefined on the web. */
  constructor(
    readonly context: vscode.ExtensionContext,
    readonly loadDesktop: LoadDesktop | undefined,
  ) {
    this.panel = new Panel(context.extensionUri);
    this.panel.onDidClose(() => this.setSession(undefined));
  }

  /** What the panel shows. It ends when another is shown, or the panel closes. */
  get session(): Session | undefined {
    return this.current;
  }

  /**
   * Shows the session beside the editor. Resolves once its solution is drawn, or it has gone stale, or it
   * is no longer on show.
   */
  show(session: Session, view: Partial<View> = {}): Promise<void> {
    this.panel.open();
    this.setSession(session);
    return this.panel.change(view);
  }

  /** With no session, the panel stays open and shows only what is published to it. */
  setSession(session: Session | undefined): void {
    const last = this.current;
    if (session === last) return;
    this.current = session;
    this.panel.present(session);
    last?.dispose();
    this.replaced.fire();
  }

  dispose(): void {
    const { current, panel, comparing, diagnostics, choices, cache, library, replaced } = this;
    for (const part of [current, panel, comparing, diagnostics, choices, cache, library, replaced])
      part?.dispose();
  }
}
