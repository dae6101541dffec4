import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Arithmetic as Entry, Role } from '../protocol';
import { change } from './connection';
import { Icon } from './controls/icon';

/** The recurrence with its numbers filled in, and a button to follow each entry that it read. */
export function Arithmetic({ entry }: { entry: Entry }): JSX.Element {
  const { parts, reason, reads } = entry;
  return (
    <>
      <p class="arithmetic">
        <code hidden={!parts.length}>
          {parts.map(({ text, read }) =>
            read === undefined ? text : <span class={reads[read].role}>{text}</span>,
          )}
        </code>
        {reason && <span class="reason">{reason}</span>}
      </p>
      <Reads reads={reads} />
    </>
  );
}

/** For a question: the entries that it needs, which may be in another slice or table, but not which of them wins. */
export function Clues({ entry }: { entry: Entry }): JSX.Element {
  return <Reads reads={entry.reads.map((read) => ({ ...read, id: null, role: 'term' }))} />;
}

function Reads({ reads }: Pick<Entry, 'reads'>): JSX.Element | false {
  return (
    reads.length > 0 && (
      <ul class="reads" aria-label={t('Entries that it read')}>
        {reads.map(({ id, label, value, role }) => (
          <li>
            <button class={role} disabled={!id} onClick={() => change({ focus: id })}>
              {(role === 'winner' || role === 'tie') && <Icon name="check" />}
              <code>
                {label} = {value}
              </code>
              {wordFor(role)}
            </button>
          </li>
        ))}
      </ul>
    )
  );
}

function wordFor(role: Role): string | undefined {
  if (role === 'winner') return t('wins');
  return role === 'tie' ? t('ties') : undefined;
}
