// A file in the editor's address would be opened at every reload, in place of the user's tabs.
const { commands, window, workspace, Uri } = module.require('vscode');

exports.activate = async ({ workspaceState }) => {
  if (workspaceState.get('hasWelcomed')) return;
  await workspaceState.update('hasWelcomed', true);
  const example = Uri.joinPath(workspace.workspaceFolders[0].uri, 'dungeon.py');
  await window.showTextDocument(example, { preview: false });
  // VS Code registers a walkthrough some seconds late, and until then opens one of its own instead.
  const open = () => commands.executeCommand('workbench.action.openWalkthrough', 'grid-dp.grid-dp#start');
  await open();
  for (let looks = 0; looks < 30; looks++) {
    await new Promise((resume) => setTimeout(resume, 500));
    const tab = window.tabGroups.activeTabGroup.activeTab;
    if (/^Walkthrough: (?!Grid DP)/.test(tab?.label)) await window.tabGroups.close(tab).then(open);
  }
};
