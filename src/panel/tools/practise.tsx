import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isPractising, type FillStep, type Scene } from '../../protocol';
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
  const [score, setScore] = useState({ asked: 0, right: 0 });
  useEffect(() => {
    if (document.hasFocus()) field.current?.focus();
  }, [!entry]);

  function moveOn(next: Feedback): void {
    const firstTry = next.icon === 'right' && feedback?.icon !== 'wrong';
    setScore({ asked: score.asked + 1, right: score.right + Number(firstTry) });
    setFeedback(next);
    field.current!.value = '';
    field.current!.focus();
    change({ step: fill.step + 1 });
  }
  function check(event: Event): void {
    event.preventDefault();
    const typed = field.current!.value.replace(/[\s,_]/g, '').replace('−', '-');
    if (!typed || !entry) return;
    if (/^[-+]?\d+$/.test(typed) ? String(BigInt(typed)) === entry.value : typed === entry.value)
      return moveOn({ icon: 'right', text: t('Right: {0} is {1}.', entry.label, entry.value) });
    setFeedback({ icon: 'wrong', text: t('Wrong: it is not {0}. Try again.', typed) });
    field.current!.select();
  }
  function restart(): void {
    setScore({ asked: 0, right: 0 });
    setFeedback(null);
    change({ step: 0 });
  }

  return (
    <>
      {entry ? (
        <form class="row" onSubmit={check}>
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
            onClick={() => moveOn({ icon: 'info', text: t('{0} is {1}.', entry.label, entry.value) })}
          />
        </form>
      ) : (
        <div class="row">
          <p class="figure">{t('Done: {0} of {1} right at the first try.', score.right, score.asked)}</p>
          <Button label={t('Start again')} onClick={restart} />
        </div>
      )}
      <p class="row feedback" role="status">
        {feedback && <Icon name={feedback.icon} />}
        {feedback?.text ?? t('Type the value of the outlined entry, and press Enter.')}
      </p>
    </>
  );
}
