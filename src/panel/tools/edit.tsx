import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Scene } from '../../protocol';
import { host } from '../connection';
import { Field } from '../controls/field';

/** Says how to edit, and has a field for each list and string, in which it can grow or shrink. */
export function Edit({ scene }: { scene: Scene }): JSX.Element {
  const { lists } = scene.summary!;
  return (
    <>
      <p>{hintFor(scene)}</p>
      {lists.map(
        ({ name, text }) =>
          text !== null && (
            <div class="row whole-input" key={name}>
              <Field
                name={name}
                type="text"
                text={text}
                onCommit={(field) => void host.setInput(name, field.value)}
              />
            </div>
          ),
      )}
    </>
  );
}

function hintFor({ summary, input, lists }: Scene): string {
  if (!input && !lists) return t('Change the numbers beside the problem’s name.');
  const undo = t('Undo takes it back.');
  if (!summary!.hasWalls) return `${t('Click a cell of the input to type a new value.')} ${undo}`;
  if (input?.walls?.arePuddles) return `${t('Click a cell of the input to add or remove a puddle.')} ${undo}`;
  return `${t('Click a cell of the input to block or open it. Double-click it to type a value.')} ${undo}`;
}
