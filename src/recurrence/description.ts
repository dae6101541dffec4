import { t } from '@vscode/l10n';
import type { Problem } from './problem';
import { isField, statementsOf, type Statement, type TextKey } from './syntax';

type Description = Pick<
  Problem,
  | 'title'
  | 'judges'
  | 'about'
  | 'hints'
  | 'example'
  | 'says'
  | 'otherwise'
  | 'chosen'
  | 'shape'
  | 'cells'
  | 'wall'
  | 'wallLabel'
>;

/** The fields that need no checking. Of a field that stands twice, the last holds. */
export function describe(id: string, statements: Statement[]): Description {
  const texts = (key: TextKey): string[] =>
    statements.flatMap((field) => (isField(field, key) ? field.value : []));
  const text = (key: TextKey): string | undefined => texts(key).at(-1) || undefined;
  const prose = (key: TextKey): string | undefined => text(key) && t(text(key)!);
  const wall = statementsOf(statements, 'wall').at(-1);
  return {
    title: prose('title') ?? id,
    judges: [...texts('judge'), text('judges')].filter(Boolean).join(', ') || undefined,
    about: prose('about'),
    hints: (text('hints') ?? '')
      .split(',')
      .map((hint) => hint.trim())
      .filter(Boolean),
    example: text('example'),
    says: prose('says'),
    otherwise: prose('otherwise'),
    chosen: prose('chosen'),
    shape: statementsOf(statements, 'shape').at(-1)?.shape,
    cells: statementsOf(statements, 'cells').at(-1)?.allowed,
    wall: wall?.wall,
    wallLabel: wall?.label ? t(wall.label) : undefined,
  };
}
