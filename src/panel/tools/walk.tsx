import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { View, WalkStep } from '../../protocol';
import { change } from '../connection';
import { Button } from '../controls/button';
import { Transport } from './transport';

export function Walk({ view, walk }: { view: View; walk: WalkStep }): JSX.Element {
  const { route, shadeRoutes } = view;
  const only = route === 0 && !walk.hasNextRoute;
  // A route is best seen whole.
  const choose = (to: number): void => change({ route: to, step: walk.length - 1 });
  return (
    <>
      <Transport step={view.step} length={walk.length} />
      <div class="row">
        <p class="figure" role="status">
          {walk.label} <strong>{walk.figure}</strong>
        </p>
        {only ? (
          <span class="hint">
            {walk.listsAll ? t('No other route is as good.') : t('No other route is listed.')}
          </span>
        ) : (
          <>
            <span class="stepper">
              <Button
                bare
                icon="previous"
                label={t('Previous route')}
                disabled={route === 0}
                onClick={() => choose(route - 1)}
              />
              {t('Route {0}', route + 1)}
              <Button
                bare
                icon="next"
                label={t('Next route')}
                disabled={!walk.hasNextRoute}
                onClick={() => choose(route + 1)}
              />
            </span>
            <label>
              <input
                type="checkbox"
                checked={shadeRoutes}
                onChange={() => change({ shadeRoutes: !shadeRoutes })}
              />
              {t('Shade all routes')}
            </label>
          </>
        )}
      </div>
    </>
  );
}
