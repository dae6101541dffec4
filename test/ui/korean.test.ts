import assert from 'node:assert/strict';
import { startEditor } from './start-editor.mjs';

describe('in Korean', () => {
  let editor;
  before(
    async () =>
      (editor = await startEditor({
        language: 'ko',
        files: { 'route.py': 'print(solution(4, 3, [[2, 2]]))\n' },
      })),
  );
  after(() => editor?.close());

  it('the command, the panel and the hover are translated', async () => {
    await editor.open('route.py');
    await editor.click('2, 2]');
    await editor.command('Grid DP: 커서 위치의 격자 풀기');
    await editor.panel.getByText('학교까지 가는 경로는 4가지입니다').waitFor();
    await editor.panel.getByRole('button', { name: '따라가기' }).waitFor();
    assert.match(
      await (await editor.hover('2, 2]', { expected: '등굣길' })).innerText(),
      /1행 1열 · 물웅덩이 \[2, 2\]/,
    );
  });
});
