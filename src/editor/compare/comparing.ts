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

  /** The listeners last until `stop`, or until the panel shows another session. */
  follow(listeners: vscode.Disposable | undefined): void {
    this.following?.dispose();
    this.following = listeners;
  }

  /** The listeners outlast a change of session that `replace` makes before it returns. */
  keepFollowing<T>(replace: () => T): T {
    const { following } = this;
    this.following = undefined;
    const result = replace();
    this.following = following;
    return result;
  }

  dispose(): void {
    this.stop();
  }
}
