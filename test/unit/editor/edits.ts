// Random edits of a file with three grids, with a model that knows where the middle one is and what it holds.

export function randomSource(seed) {
  let state = seed * 2654435761 + 1;
  const next = () => (state = (Math.imul(state, 1103515245) + 12345) >>> 0) / 2 ** 32;
  return (count) => Math.floor(next() * count);
}

const FORMS = {
  line: (name, rows) => [`${name} = `, `[${rows.map((row) => `[${row.join(', ')}]`).join(', ')}]`, '\n'],
  block: (name, rows) => [
    `${name} = `,
    `[\n${rows.map((row) => `  [${row.join(', ')}],\n`).join('')}]`,
    '\n',
  ],
  plain: (name, rows) => [`\n${name}:\n`, rows.map((row) => row.join(' ')).join('\n'), '\n\n'],
};

export class Model {
  constructor(random) {
    this.random = random;
    this.form = Object.keys(FORMS)[random(3)];
    this.target = this.grid('second');
    this.items = [this.grid('first'), this.target, this.grid('third')];
    this.made = 0;
  }

  /** No cell is a small positive number, which could be a line with the size. */
  cell = () => (this.random(2) ? -1 - this.random(40) : 10 + this.random(40));
  row = (length) => Array.from({ length }, this.cell);

  grid(name) {
    const cols = 2 + this.random(3);
    return { name, rows: Array.from({ length: 2 + this.random(3) }, () => this.row(cols)) };
  }

  parts = (item) => (item.rows ? FORMS[this.form](item.name, item.rows) : [item.text]);
  textOf = (items) => items.flatMap(this.parts).join('');

  get text() {
    return this.textOf(this.items);
  }

  /** Undefined while the target is cut out. */
  get span() {
    const at = this.items.indexOf(this.target);
    if (at < 0) return undefined;
    const [lead, body] = this.parts(this.target);
    const start = this.textOf(this.items.slice(0, at)).length + lead.length;
    return { start, end: start + body.length };
  }

  /** Makes one edit, and gives its name and its changes. */
  edit() {
    const old = this.text;
    const { random, items, target } = this;
    const at = items.indexOf(target);
    const offsetOf = (index) => this.textOf(items.slice(0, index)).length;
    const insert = (index, item) => {
      const change = { rangeOffset: offsetOf(index), rangeLength: 0, text: this.textOf([item]) };
      items.splice(index, 0, item);
      return change;
    };
    const remove = (index) => {
      const rangeOffset = offsetOf(index);
      return { rangeOffset, rangeLength: this.textOf(items.splice(index, 1)).length, text: '' };
    };
    if (at < 0) return ['paste', [insert(random(items.length + 1), target)]];

    const { rows } = target;
    const changeCell = ({ rows }) => (rows[random(rows.length)][random(rows[0].length)] = this.cell());
    const note = () => ({ text: `# note ${'x'.repeat(++this.made)}\n` });
    const typed = (change) => () => (change(), [between(old, this.text, /(?:)/)]);
    const edits = {
      cell: typed(() => changeCell(target)),
      'first cell': typed(() => (rows[0][0] = rows[0][0] > 0 ? -rows[0][0] : this.cell())),
      'last cell': typed(() => (rows.at(-1)[rows[0].length - 1] = (rows.at(-1).at(-1) % 1000) * 10 || 10)),
      'row added': typed(() => rows.splice(random(rows.length + 1), 0, this.row(rows[0].length))),
      'row removed': typed(() => rows.length > 2 && rows.splice(random(rows.length), 1)),
      'other grid': typed(() => changeCell(items.find((item) => item.rows && item !== target))),
      renamed: typed(() => (target.name = `second${'x'.repeat(++this.made)}`)),
      note: () => [insert(random(items.length + 1), note())],
      'new grid': () => [insert(random(items.length + 1), this.grid(`extra${'x'.repeat(++this.made)}`))],
      cut: () => [remove(at)],
      moved: () => [remove(at), insert(random(items.length + 1), target)],
      'pasted over': () => {
        items.unshift(note());
        if (random(2)) changeCell(target);
        return [{ rangeOffset: 0, rangeLength: old.length, text: this.text }];
      },
      'changed on disk': () => {
        items.splice(random(items.length + 1), 0, note());
        changeCell(items.filter(({ rows }) => rows)[random(3)]);
        return [between(old, this.text, /(?<=\n)/)];
      },
    };
    const name = Object.keys(edits)[random(Object.keys(edits).length)];
    return [name, edits[name]()];
  }
}

/** One change that keeps the pieces at both ends, as VS Code does with the lines of a file that it reloads. */
function between(old, text, pieces) {
  const [a, b] = [old.split(pieces), text.split(pieces)];
  let [head, tail] = [0, 0];
  while (head < Math.min(a.length, b.length) && a[head] === b[head]) head++;
  while (tail < Math.min(a.length, b.length) - head && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const middle = (parts) => parts.slice(head, parts.length - tail).join('');
  return { rangeOffset: a.slice(0, head).join('').length, rangeLength: middle(a).length, text: middle(b) };
}
