/**
 * One entry for each pasted row, even an empty one, so that the batch's lines are the sheet's. The
 * service reads grouped and quoted digits. Only a row that is a list of whole numbers is split.
 */
export function pastedNumbers(text: string): string[] {
  return text
    .trimEnd()
    .split(/\r\n?|\n/)
    .flatMap((row) => {
      const pieces = row.split(/[\s,;"']+/).filter(Boolean);
      return pieces.length > 0 && pieces.every((piece) => /^\d{10}$/.test(piece)) ? pieces : row;
    });
}
