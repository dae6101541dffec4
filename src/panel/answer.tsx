import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { isPractising, isUnfinished, type Scene } from '../protocol';
import { change } from './connection';
import { Icon } from './controls/icon';

function sentenceOf(scene: Scene): string {
  if (isPractising(scene)) return t('Fill in the table to find the answer.');
  return isUnfinished(scene) ? t('The answer comes once the table is filled.') : scene.summary!.sentence;
}

export function Answer({ scene }: { scene: Scene }): JSX.Element {
  const { answer, exact, notes } = scene.summary!;
  return (
    <div class="summary">
      <p class="answer" role="status">
        {stressing(answer, sentenceOf(scene))}
      </p>
      {scene.chosen && <p class="chosen">{isUnfinished(scene) ? '\u00a0' : scene.chosen}</p>}
      {exact && !isUnfinished(scene) && <ExactCount text={exact.text} />}
      {notes.map((note) => (
        <p class="note">
          <Icon name="info" />
          {note}
        </p>
      ))}
    </div>
  );
}

/** Sets the answer in bold, unless the sentence has that number twice and it could be either. */
function stressing(answer: string, sentence: string): JSX.Element | string {
  const pieces = sentence.split(new RegExp(`(?<!\\d,?)(${answer.replace('-', '[-−]')})(?!,?\\d)`));
  if (pieces.length !== 3) return sentence;
  return (
    <>
      {pieces[0]}
      <strong>{pieces[1]}</strong>
      {pieces[2]}
    </>
  );
}

function ExactCount({ text }: { text: string | null }): JSX.Element {
  return (
    <p class="exact">
      {text === null ? (
        <button class="link" onClick={() => change({ exact: true })}>
          {t('Work out the exact count')}
        </button>
      ) : text.length > 12 ? (
        t('The exact count has {1} digits: {0}', text, text.length)
      ) : (
        t('The exact count is {0}.', text)
      )}
    </p>
  );
}
