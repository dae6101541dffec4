import assert from 'node:assert/strict';
import * as vscode from 'vscode';

describe('activation', () => {
  it('registers every command that the manifest lists', async () => {
    const extension = vscode.extensions.getExtension('grid-dp.grid-dp');
    await extension.activate();
    const registered = await vscode.commands.getCommands();
    const listed = (extension.packageJSON.contributes.commands ?? []).map(({ command }) => command);
    assert.deepEqual(
      listed.filter((command) => !registered.includes(command)),
      [],
    );
  });
});
