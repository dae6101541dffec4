import * as vscode from 'vscode';

const MAX_STEPS = 50;

/** A value with Undo and Redo. */
export class History<T> implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly stacks: Record<'undo' | 'redo', T[]> = { undo: [], redo: [] };

  constructor(public value: T) {}

  set(value: T): void {
    this.stacks.undo = [...this.stacks.undo, this.value].slice(-MAX_STEPS);
    this.stacks.redo = [];
    this.value = value;
    this.changed.fire();
  }

  step(direction: 'undo' | 'redo'): void {
    if (!this.stacks[direction].length) return;
    this.stacks[direction === 'undo' ? 'redo' : 'undo'].push(this.value);
    this.value = this.stacks[direction].pop()!;
    this.changed.fire();
  }

  dispose(): void {
    this.changed.dispose();
  }
}
