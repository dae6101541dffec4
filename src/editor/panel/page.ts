import { Uri, env, l10n, workspace } from 'vscode';

export interface Assets {
  script: string;
  style: string;
}

export async function readAssets(extensionUri: Uri): Promise<Assets> {
  const read = async (name: string): Promise<string> =>
    new TextDecoder().decode(await workspace.fs.readFile(Uri.joinPath(extensionUri, 'dist', name)));
  const [script, style] = await Promise.all([read('panel.js'), read('panel.css')]);
  return { script, style };
}

/** The panel's page. Its script and style stand in it, which is quicker than loading them, and it may load nothing. */
export function pageOf({ script, style }: Assets): string {
  const nonce = crypto.randomUUID();
  return `<!doctype html>
<html lang="${env.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Grid DP</title>
<style nonce="${nonce}">${style}</style>
</head>
<body>
<main data-translations="${encodeURIComponent(JSON.stringify(l10n.bundle ?? {}))}"></main>
<script nonce="${nonce}">${script}</script>
</body>
</html>`;
}
