import { t } from '@vscode/l10n';
import { ProgressLocation, Uri, env, window, workspace } from 'vscode';
import type { PictureFormat, TableFormat } from '../../protocol';
import { run } from '../../work';
import type { Presenter } from './presenter';
import { tableText } from '../../view/table-text';

/** A table with more entries takes long enough to need a notification with a Cancel button. */
const QUICK_TO_COPY = 250_000;

export async function copyTable({ shown, session }: Presenter, format: TableFormat): Promise<void> {
  const source = shown?.served.table?.source;
  if (!source) return;
  const location =
    source.rows * source.cols > QUICK_TO_COPY ? ProgressLocation.Notification : ProgressLocation.Window;
  await window.withProgress(
    { location, title: t('Copying the table'), cancellable: true },
    async (_, token) => {
      const job = new AbortController();
      token.onCancellationRequested(() => job.abort());
      try {
        await env.clipboard.writeText(await run(tableText(source, format, session.languageId), job));
        void window.showInformationMessage(t('Copied {0} to the clipboard.', source.title));
      } catch (error) {
        if (!job.signal.aborted) throw error;
      }
    },
  );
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
  if (uri) await workspace.fs.writeFile(uri, bytes);
}
