import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isPractising, type Scene } from '../../protocol';
import { host } from '../connection';
import { Button } from '../controls/button';
import { lightPalette } from '../draw/palette';
import type { Options } from '../export/contents';
import '../export/export.css';
import { animationOf, stillOf } from '../export/pictures';
import { Preview } from '../export/preview';
import { usePalette } from '../hooks';

/** The figures of one post should look alike, so the options outlast the tray. */
let lastOptions: Options = {
  input: true,
  path: true,
  answer: true,
  arithmetic: true,
  light: false,
  fromOne: false,
};

export function Export({ scene }: { scene: Scene }): JSX.Element {
  const [options, setOptions] = useState(lastOptions);
  const [progress, setProgress] = useState({ isBusy: false, message: '' });
  const theme = usePalette();
  const palette = useMemo(() => (options.light ? lightPalette() : theme), [options.light, theme]);
  if (isPractising(scene))
    return (
      <p class="tray">
        {t('Finish or close the practice to export, as the picture would give the answers away.')}
      </p>
    );
  if (scene.status.kind === 'stale')
    return <p class="tray">{t('The picture is out of date, so there is nothing to export.')}</p>;

  /** The task resolves with what to say once it is done. */
  const action = (label: string, task: () => Promise<string | void>, usable = true): JSX.Element => (
    <Button
      label={label}
      disabled={!usable || progress.isBusy}
      onClick={() => {
        setProgress({ isBusy: true, message: '' });
        void task()
          .catch((error: Error) => error.message)
          .then((message) => setProgress({ isBusy: false, message: message ?? '' }));
      }}
    />
  );
  const save = async (format: 'svg' | 'png'): Promise<void> =>
    host.savePicture(
      format,
      new Uint8Array(await (await stillOf(scene, format, options, palette)).arrayBuffer()),
    );
  const animate = async (tool: 'fill' | 'walk'): Promise<void> =>
    host.savePicture('gif', await animationOf(scene, tool, options, palette));
  async function copy(): Promise<string> {
    await navigator.clipboard.write([
      new ClipboardItem({ 'image/png': stillOf(scene, 'png', options, palette) }),
    ]);
    return t('Copied the picture.');
  }
  const option = (name: keyof Options, label: string): JSX.Element => (
    <label>
      <input
        type="checkbox"
        checked={options[name]}
        onChange={() => setOptions((lastOptions = { ...options, [name]: !options[name] }))}
      />
      {label}
    </label>
  );
  const group = (label: string, ...children: JSX.Element[]): JSX.Element => (
    <div role="group" aria-label={label}>
      <span class="hint">{label}</span>
      {children}
    </div>
  );

  const hasTable = scene.table !== null;
  return (
    <div class="tray export">
      <Preview {...{ scene, options, palette }} />
      <div class="groups">
        {group(
          t('Show'),
          option('input', t('Input')),
          option('path', t('Path')),
          option('answer', t('Answer')),
          option('arithmetic', t('Arithmetic')),
        )}
        {group(t('Style'), option('light', t('Light colours')), option('fromOne', t('Count from 1')))}
        {group(
          t('Picture'),
          action('SVG', () => save('svg')),
          action('PNG', () => save('png')),
          action(t('Copy'), copy),
        )}
        {group(
          'GIF',
          action(t('The fill'), () => animate('fill'), hasTable),
          action(t('The walk'), () => animate('walk'), scene.summary!.canWalk),
        )}
        {group(
          t('Copy table'),
          action('Markdown', () => host.copyTable('markdown'), hasTable),
          action('CSV', () => host.copyTable('csv'), hasTable),
          action(t('Literal'), () => host.copyTable('literal'), hasTable),
        )}
        <p role="status">{progress.message}</p>
      </div>
    </div>
  );
}
