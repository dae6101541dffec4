const RELATIVE = String.raw`\((?![a-z]+:|#)[^)]*\)`;

/**
 * The README for the package. The project has no public address, and VS Code resolves no relative one, so
 * pictures, tables of links and links to translations go, and other links become plain text.
 */
export function packagedReadme(markdown) {
  const isIndex = (block) => new RegExp(String.raw`^\|\s*\[[^\]]*\]${RELATIVE}`, 'm').test(block);
  const blocks = markdown
    .replaceAll('\r\n', '\n')
    .trim()
    .split(/\n{2,}/);
  const kept = blocks
    .filter((block) => !isIndex(block))
    .map((block) =>
      block
        .replace(new RegExp(String.raw`!\[[^\]]*\]${RELATIVE}`, 'g'), '')
        .replace(/ ?\[[^\]]*\]\([\w/]*README\.\w+\.md\)/g, '')
        .replace(new RegExp(String.raw`\[([^[\]]*)\](?=\([\w./-]+\.\w+[)#])${RELATIVE}`, 'g'), '$1'),
    );
  return `${kept.filter((block) => block.trim()).join('\n\n')}\n`;
}
