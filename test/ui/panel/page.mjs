import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

/** Reads until the result is the expected one, since the panel answers a moment after each action. */
export async function eventually(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  for (const deadline = Date.now() + 15_000; ; await pause(25)) {
    try {
      return check(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Drives the panel of a Workbench, through what a user or a screen reader can find in it. */
export class PanelPage {
  #files = 0;

  constructor(editor) {
    this.editor = editor;
  }

  get keyboard() {
    return this.editor.page.keyboard;
  }

  find(selector) {
    return this.editor.panel.locator(selector);
  }

  /** Solves a text that has `[[` in its first line, in a new file. Resolves with the file's name. */
  async solve(problem, text) {
    const name = await this.open(text);
    await this.editor.command('Grid DP: Solve Grid Under Cursor');
    await this.editor.page.getByPlaceholder(/problem/i).fill(problem);
    await this.editor.pick(problem);
    return this.#shown(name);
  }

  /** The judge's form names its problem, so there is nothing to pick. */
  solvePuddles(m, n, puddles) {
    return this.solveNamed(`solution(${m}, ${n}, ${puddles})`, '[[');
  }

  /** Solves a text that names its problem, with the cursor two characters into `mark` in its first line. */
  async solveNamed(text, mark) {
    const name = await this.open(text, mark);
    await this.editor.command('Grid DP: Solve Grid Under Cursor');
    return this.#shown(name);
  }

  async #shown(name) {
    await this.find('.origin').getByText(name).waitFor({ timeout: 60_000 });
    await this.find('[role=gridcell]').first().waitFor({ timeout: 60_000 });
    return name;
  }

  async open(text, mark = '[[') {
    const name = `grid${++this.#files}.txt`;
    writeFileSync(join(this.editor.workspace, name), text);
    await this.toEditor();
    await this.editor.open(name);
    await this.editor.goTo(1, text.indexOf(mark) + 3);
    return name;
  }

  toEditor() {
    return this.editor.command('View: Focus First Editor Group');
  }

  /** The text of the first editor. */
  async source() {
    const text = await this.editor.page.locator('.editor-instance .view-lines').first().innerText();
    return text.replaceAll('\u00a0', ' ');
  }

  button(name) {
    return this.editor.panel.getByRole('button', { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  field(name) {
    return this.editor.panel.getByLabel(name, { exact: true });
  }

  cell(board, row, col) {
    return this.find(`[data-board=${board}] [aria-rowindex="${row + 1}"] [aria-colindex="${col + 1}"]`);
  }

  /** Waits until the element's text matches. */
  says(selector, expected) {
    return eventually(async () => (await this.find(selector).allInnerTexts()).join('\n'), expected);
  }

  /** Waits until a board's ARIA grid holds these rows, with `.` for a blank cell. */
  holds(board, expected) {
    const read = (rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.textContent || '.').join(' '));
    return eventually(() => this.find(`[data-board=${board}] [role=row]`).evaluateAll(read), expected);
  }

  /** The canvas's colour at a share of a cell's width and height, as red, green and blue. */
  colourAt(board, row, col, across, down) {
    return this.cell(board, row, col).evaluate(
      (cell, [across, down]) => {
        const canvas = cell.closest('.sheet').querySelector('canvas');
        const [box, origin] = [cell.getBoundingClientRect(), canvas.getBoundingClientRect()];
        const [x, y] = [box.x + across * box.width - origin.x, box.y + down * box.height - origin.y];
        return [
          ...canvas
            .getContext('2d')
            .getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1)
            .data.slice(0, 3),
        ];
      },
      [across, down],
    );
  }
}
