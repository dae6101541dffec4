// A file in the editor's address would be opened at every reload, in place of the user's tabs.
const { commands, window, workspace, Uri } = module.require('vscode');

exports.activate = async ({ workspaceState }) => {
  if (workspaceState.get('hasWelcomed')) return;
  await workspaceState.update('hasWelcomed', true);
  const example = Uri.joinPath(workspace.workspaceFolders[0].uri, 'dungeon.py');
  await window.showTextDocument(example, { preview: false });
  await commands.executeCommand('workbench.action.openWalkthrough', 'grid-dp.grid-dp#start');
};
