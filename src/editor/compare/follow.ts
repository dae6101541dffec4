import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { Refusal } from '../../refusal';
import { currentSession, showComparison } from '../panel/panel';
import type { Session } from '../session';
import { focusedFrame } from './debugger';

let current: AbortController | undefined;
let following: vscode.Disposable | undefined;

/** Ends the comparison that is being made or followed, and gives the signal for the next. */
export function stopComparing(): AbortSignal {
  following?.dispose();
  following = undefined;
  return supersede();
}

function supersede(): AbortSignal {
  current?.abort();
  return (current = new AbortController()).signal;
}

/** Calls `refresh` at each stop after `frame`, until the program ends or the panel shows another grid. */
export function followStops(
  session: Session,
  frame: vscode.DebugStackFrame | undefined,
  refresh: (signal: AbortSignal) => Promise<unknown>,
): void {
  async function onStop(): Promise<void> {
    if (currentSession() !== session) return void stopComparing();
    if (focusedFrame()?.session !== frame?.session) return;
    const signal = supersede();
    try {
      await refresh(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      // The variable may be out of scope here. The last comparison would be out of date, so it goes.
      vscode.window.setStatusBarMessage(t('Grid DP: {0}', error.message), 5000);
      if (currentSession() === session) await showComparison(undefined);
    }
  }

  if (!frame) return;
  following = vscode.Disposable.from(
    vscode.debug.onDidTerminateDebugSession((ended) => ended === frame.session && stopComparing()),
    vscode.debug.onDidChangeActiveStackItem(onStop),
  );
  if (focusedFrame() !== frame) void onStop();
}
