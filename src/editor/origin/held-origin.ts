import * as vscode from 'vscode';

const MAX_STEPS = 50;

/** What origins with no document share: they hold their value themselves, with its Undo and Redo. */
export class HeldOrigin<T> implements vscode.Disposable {
  readonly document = undefined;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly stacks: Record<'undo' | 'redo', T[]> = { undo: [], redo: [] };

  constructor(
    readonly name: string,
    protected value: T,
  ) {}

  async step(direction: 'undo' | 'redo'): Promise<void> {
    if (!this.stacks[direction].length) return;
    this.stacks[direction === 'undo' ? 'redo' : 'undo'].push(this.value);
    this.value = this.stacks[direction].pop()!;
    this.changed.fire();
  }

  save(): undefined {}

  dispose(): void {
    this.changed.dispose();
  }

  protected set(value: T): void {
    this.stacks.undo = [...this.stacks.undo, this.value].slice(-MAX_STEPS);
    this.stacks.redo = [];
    this.value = value;
    this.changed.fire();
  }
}
