/** A template tag, which inserts a value, or opens or closes an `if` or a `loop`. */
const TAG = /(\{\{(?:(?!\{\{|\}\}).)*\}\})/s;
const INPUT = /^=?\s*([A-Za-z_]\w*(?:\.\w+)*)\s*$/;
const LEFT_OUT = '…';

/**
 * The words of a form's fixed text, without Markdown's marks for headings and emphasis. An input's
 * name stays in its braces, for whoever draws the form to fill in. Other expressions are left out.
 */
export function wordsOf(text: string): string {
  if (text.startsWith('=')) return insertOf(text);
  let openBlocks = 0;
  const pieces = text.split(TAG).map((piece, index) => {
    const tag = index % 2 === 1 ? piece.slice(2, -2).trim() : undefined;
    if (tag?.startsWith('#')) return openBlocks++ === 0 ? LEFT_OUT : '';
    if (openBlocks === 0) return tag === undefined ? piece : insertOf(tag);
    if (tag?.startsWith('/')) openBlocks--;
    return '';
  });
  return pieces.join('').replace(/^#+ +|\*\*/gm, '');
}

function insertOf(expression: string): string {
  const [, name] = INPUT.exec(expression) ?? [];
  return name ? `{{${name}}}` : LEFT_OUT;
}
