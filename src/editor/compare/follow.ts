import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { Refusal } from '../../refusal';
import { showStatus } from '../dialogs';
import type { Session } from '../session';
import { focusedFrame } from './debugger';
import type { Workspace } from '../workspace';

/** Calls `refresh` at each stop after `frame`, until the program ends or the panel shows another grid. */
export function followStops(
  workspace: Workspace,
  session: Session,
  frame: vscode.DebugStackFrame | undefined,
  refresh: (signal: AbortSignal) => Promise<unknown>,
): void {
  const { comparing } = workspace;
  async function onStop(): Promise<void> {
    if (workspace.session !== session) return void comparing.stop();
    if (focusedFrame()?.session !== frame?.session) return;
    const signal = comparing.supersede();
    try {
      await refresh(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      // The variable may be out of scope here. The last comparison would be out of date, so it goes.
      showStatus(t('Grid DP: {0}', error.message));
      if (workspace.session === session) await workspace.panel.compare(undefined);
    }
  }

  if (!frame) return;
  comparing.follow(
    vscode.Disposable.from(
      vscode.debug.onDidTerminateDebugSession((ended) => ended === frame.session && comparing.stop()),
      vscode.debug.onDidChangeActiveStackItem(onStop),
    ),
  );
  if (focusedFrame() !== frame) void onStop();
}
