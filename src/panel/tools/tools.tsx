import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { FIRST_VIEW, type Scene, type Tool } from '../../protocol';
import { change } from '../connection';
import { Button } from '../controls/button';
import type { IconName } from '../controls/icon';
import { Edit } from './edit';
import { Export } from './export';
import { Fill } from './fill';
import { Practise } from './practise';
import { Walk } from './walk';

/** A button for each tool, and the controls of the one in use. */
export function Tools({ scene }: { scene: Scene }): JSX.Element {
  const { view, summary, walk, fill } = scene;
  const button = (tool: Tool, icon: IconName, label: string, usable = true): JSX.Element => (
    <Button
      {...{ icon, label }}
      pressed={view.tool === tool}
      disabled={!usable && view.tool !== tool}
      onClick={() =>
        change({
          tool: view.tool === tool ? null : tool,
          step: 0,
          table: null,
          slice: null,
          shadeRoutes: false,
          practice: FIRST_VIEW.practice,
          ...(scene.comparison?.hasWrites && { order: 'program' }),
        })
      }
    />
  );
  const hasTable = scene.table !== null;
  return (
    <>
      <div class="tools" role="group" aria-label={t('Tools')}>
        {button('walk', 'walk', t('Walk'), summary!.canWalk)}
        {button('fill', 'play', t('Fill'), hasTable)}
        {button('practise', 'practise', t('Practise'), hasTable)}
        {button('edit', 'edit', t('Edit'))}
        <Button
          icon="export"
          label={t('Export')}
          pressed={view.exporting}
          onClick={() => change({ exporting: !view.exporting })}
        />
      </div>
      {view.tool && (
        <div class="tray">
          {view.tool === 'walk' && walk && <Walk view={view} walk={walk} />}
          {view.tool === 'walk' && !summary!.canWalk && <p>{t('There is no route to walk.')}</p>}
          {view.tool === 'fill' && fill && <Fill view={view} fill={fill} />}
          {view.tool === 'practise' && fill && <Practise scene={scene} fill={fill} />}
          {view.tool === 'edit' && <Edit scene={scene} />}
        </div>
      )}
      {view.exporting && <Export scene={scene} />}
    </>
  );
}
