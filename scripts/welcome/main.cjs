// A file in the editor's address would be opened at every reload, in place of the user's tabs.
const { commands, window, workspace, Uri } = module.require('vscode');

exports.activate = async ({ workspaceState }) => {
  if (workspaceState.get('hasWelcomed')) return;
  await workspaceState.update('hasWelcomed', true);
  const example = Uri.joinPath(workspace.workspaceFolders[0].uri, 'dungeon.py');
  await window.showTextDocument(example, { preview: false });
  // VS Code registers a walkthrough up to five seconds late, and until then opens one of its own instead.
  for (let tries = 0; tries < 20; tries++) {
    await commands.executeCommand('workbench.action.openWalkthrough', 'grid-dp.grid-dp#start');
    await new Promise((resume) => setTimeout(resume, 500));
    const tab = window.tabGroups.activeTabGroup.activeTab;
    if (!/^Walkthrough: (?!Grid DP)/.test(tab?.label)) return;
    await window.tabGroups.close(tab);
  }
};
