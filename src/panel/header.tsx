import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Heading, Status } from '../protocol';
import { host } from './connection';
import { Button } from './controls/button';
import { Icon } from './controls/icon';

export function Header({ heading }: { heading: Heading }): JSX.Element {
  const { title, judges, source, params } = heading;
  return (
    <header>
      <h1>
        <button class="quiet" title={t('Change the problem')} onClick={() => void host.chooseProblem()}>
          {title}
          <Icon name="chevronDown" />
        </button>
      </h1>
      {params.map(({ name, value }) => (
        <Param key={name} name={name} value={value} />
      ))}
      <span class="origin">{judges ? `${judges} · ${source}` : source}</span>
    </header>
  );
}

function Param({ name, value }: Heading['params'][number]): JSX.Element {
  const commit = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.reportValidity()) void host.setParam(name, input.valueAsNumber);
  };
  // Set only when it changes, so that a redraw does not wipe what is being typed.
  const follow = (input: HTMLInputElement | null): void => {
    if (input && input.defaultValue !== String(value)) input.value = input.defaultValue = String(value);
  };
  return (
    <label class="param">
      <code>{name} =</code>
      <input type="number" required aria-label={name} ref={follow} onChange={commit} />
    </label>
  );
}

export function StatusNotice({ status, solved }: { status: Status; solved: boolean }): JSX.Element | null {
  if (status.kind === 'current') return null;
  if (status.kind === 'working')
    return (
      <div class={status.sameSolution ? 'working' : 'working solving'} key="working">
        <progress aria-label={t('Working')} value={status.share} />
        <Button label={t('Cancel')} onClick={() => void host.cancel()} />
      </div>
    );
  return (
    <div class="notice warning" role="status">
      <Icon name="warning" />
      <p>
        {solved && <strong>{t('Out of date.')} </strong>}
        {status.message}
      </p>
      <Button bare icon="restart" label={t('Try again')} onClick={() => void host.retry()} />
    </div>
  );
}
