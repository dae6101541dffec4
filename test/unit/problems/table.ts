import { builtInProblems } from '../../../src/problems/built-in';

/** The table of docs/problems.md. */
export function problemTable() {
  const rows = builtInProblems().map(
    ({ id, title, judges, about }) =>
      `| [\`${id}\`](../src/problems/${id}.dp) | ${title} | ${judges} | ${about} |`,
  );
  return ['| Id | Title | Set at | Question |', '| --- | --- | --- | --- |', ...rows].join('\n');
}
