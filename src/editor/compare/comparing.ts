import type * as vscode from 'vscode';

/** The one comparison that is being made, or followed from stop to stop in the debugger. */
export class Comparing implements vscode.Disposable {
  private attempt = new AbortController();
  private following: vscode.Disposable | undefined;

  /** Ends the comparison, and gives the signal for the next. */
  stop(): AbortSignal {
    this.follow(undefined);
    return this.supersede();
  }

  /** Ends the attempt under way but goes on following, and gives the signal for the next. */
  supersede(): AbortSignal {
    this.attempt.abort();
    return (this.attempt = new AbortController()).signal;
  }

  /** The listeners last until `stop`. */
  follow(listeners: vscode.Disposable | undefined): void {
    this.following?.dispose();
    this.following = listeners;
  }

  dispose(): void {
    this.stop();
  }
}
