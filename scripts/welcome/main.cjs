// A file in the editor's address would be opened at every reload, in place of the user's tabs.
const { commands, window, workspace, Uri } = module.require('vscode');

exports.activate = async ({ workspaceState }) => {
  if (workspaceState.get('hasWelcomed')) return;
  await workspaceState.update('hasWelcomed', true);
  const example = Uri.joinPath(workspace.workspaceFolders[0].uri, 'dungeon.py');
  await window.showTextDocument(example, { preview: false });
  // The first time that it is asked, a new profile shows VS Code's own walkthrough instead.
  const open = () => commands.executeCommand('workbench.action.openWalkthrough', 'grid-dp.grid-dp#start');
  await open();
  await new Promise((resume) => setTimeout(resume, 1000));
  const tab = window.tabGroups.activeTabGroup.activeTab;
  if (tab && !tab.input) await window.tabGroups.close(tab);
  await open();
};
