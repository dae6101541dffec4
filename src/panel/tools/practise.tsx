import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { FIRST_VIEW, isPractising, type FillStep, type Scene } from '../../protocol';
import { change } from '../connection';
import { Button } from '../controls/button';
import { Icon } from '../controls/icon';

interface Feedback {
  icon: 'right' | 'wrong' | 'info';
  text: string;
}

/** Asks for the entries one by one, in the order of the bottom-up fill. */
export function Practise({ scene, fill }: { scene: Scene; fill: FillStep }): JSX.Element {
  const entry = isPractising(scene) ? scene.inspection?.entry : null;
  const field = useRef<HTMLInputElement>(null);
  const [feedback, setFeedback] = useState<Feedback | null>(null);
  const { practice } = scene.view;
  useEffect(() => {
    if (document.hasFocus()) field.current?.focus();
  }, [!entry]);

  function moveOn(next: Feedback): void {
    // The next question is on its way, and this one has been counted.
    if (scene.view.step !== fill.step) return;
    const right = practice.right + Number(next.icon === 'right' && !practice.missed);
    setFeedback(next);
    field.current!.value = '';
    field.current!.focus();
    change({ step: fill.step + 1, practice: { ...FIRST_VIEW.practice, asked: practice.asked + 1, right } });
  }
  function check(event: Event): void {
    event.preventDefault();
    const typed = field.current!.value.replace(/[\s,_]/g, '').replace('−', '-');
    if (!typed || !entry) return;
    if (/^[-+]?\d+$/.test(typed) ? String(BigInt(typed)) === entry.value : typed === entry.value)
      return moveOn({ icon: 'right', text: t('Right: {0} is {1}.', entry.label, entry.value!) });
    setFeedback({ icon: 'wrong', text: t('Wrong: it is not {0}. Try again.', typed) });
    change({ practice: { ...practice, missed: true } });
    field.current!.select();
  }
  function restart(): void {
    setFeedback(null);
    change({ step: 0, practice: FIRST_VIEW.practice });
  }

  const said: Feedback | null =
    practice.restarted && !practice.missed
      ? { icon: 'info', text: t('The input or the problem has changed, so the practice starts again.') }
      : feedback;
  return (
    <>
      {entry ? (
        <form class="row question" onSubmit={check}>
          <label>
            <code>{entry.label} =</code>
            <input
              ref={field}
              type="text"
              autocomplete="off"
              aria-label={t('Your value for {0}', entry.label)}
            />
          </label>
          <button class="primary">{t('Check')}</button>
          <Button
            label={t('Show me')}
            onClick={() => moveOn({ icon: 'info', text: t('{0} is {1}.', entry.label, entry.value!) })}
          />
          {fill.question && (
            <span class="count">{t('{0} of {1}', fill.question.number, fill.question.count)}</span>
          )}
        </form>
      ) : (
        <div class="row">
          <p class="figure">
            {practice.asked
              ? t('Done: {0} of {1} right at the first try.', practice.right, practice.asked)
              : t('The table is filled.')}
          </p>
          <Button label={t('Start again')} onClick={restart} />
        </div>
      )}
      <p class="row feedback" role="status">
        {said && <Icon name={said.icon} />}
        {said?.text ?? t('Type the value of the outlined entry, and press Enter.')}
      </p>
    </>
  );
}
