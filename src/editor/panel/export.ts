import { t } from '@vscode/l10n';
import { Uri, commands, env, window, workspace } from 'vscode';
import type { PictureFormat, TableFormat } from '../../protocol';
import { run } from '../../work';
import { notify, withProgress } from '../dialogs';
import type { Presenter } from './presenter';
import { tableText } from '../../view/table-text';

/** A table with more entries takes long enough to need a notification with a Cancel button. */
const QUICK_TO_COPY = 250_000;

export async function copyTable({ shown, session }: Presenter, format: TableFormat): Promise<void> {
  const source = shown?.served.table?.source;
  if (!source) return;
  const place = source.rows * source.cols > QUICK_TO_COPY ? 'notification' : 'status';
  await withProgress(t('Copying the table'), place, async (signal) => {
    try {
      await env.clipboard.writeText(await run(tableText(source, format, session.languageId), { signal }));
      void notify('information', t('Copied {0} to the clipboard.', source.title));
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  });
}

export async function savePicture(
  { session }: Presenter,
  format: PictureFormat,
  bytes: Uint8Array,
): Promise<void> {
  const folder = (
    (session.uri && workspace.getWorkspaceFolder(session.uri)) ??
    workspace.workspaceFolders?.[0]
  )?.uri;
  const name = `${session.problem.id.replace(/[\\/:]/g, '-')}.${format}`;
  const uri = await window.showSaveDialog({
    defaultUri: folder && Uri.joinPath(folder, name),
    filters: { [format.toUpperCase()]: [format] },
  });
  if (!uri) return;
  await workspace.fs.writeFile(uri, bytes);
  const open = t('Open');
  void notify('information', t('Saved {0}.', workspace.asRelativePath(uri)), open).then(
    (clicked) => clicked && commands.executeCommand('vscode.open', uri),
  );
}
