/** Where a row is, as its author sees it. */
export interface Place {
  /** From 1: a text's line, or a sheet's row. */
  line: number;
  /** Only in a workbook. */
  sheet?: string | null | undefined;
}

/** The message must never contain a SIN. A SIN may be in any column, so no cell is quoted unmasked. */
export interface LineMessage extends Place {
  message: string;
}

export interface Column {
  /** The heading in a template, and in messages. */
  title: string;
  /** Other headings that mean the same. It is tried on a heading's `plainHeading`. */
  otherHeadings?: RegExp;
  /** A heading too vague to mean this column, unless the table has no columns but the layout's. */
  vagueHeading?: RegExp;
  isOptional?: true;
  /**
   * The value of this optional column in a table that has only the required ones. Beside any other
   * column it is required, because that column might be this one under a heading that we do not know.
   */
  impliedValue?: string;
  /** The column is another way to give some other column's value, so a template leaves it out. */
  isAlternative?: true;
  /** The column has SINs or application numbers, which help to tell a record from a title or a note. */
  isIdentifier?: true;
}

/** What the reader needs to know of a kind of table. */
export interface Layout<Key extends string = string> {
  columns: Record<Key, Column>;
  /** Whether a column that is not one of these is an error. By default it is ignored. */
  refusesOtherColumns?: true;
  /** If set, a table with no header is read as a list of this column's values. */
  bareList?: Key;
}

/**
 * A column that the file lacks reads as empty. That cell is inherited, so spreading `cells` leaves it out.
 */
export interface Row<Key extends string = string> extends Place {
  cells: Record<Key, string>;
}

export interface Table<Key extends string = string> {
  /** In the order of the file. There may be some even if there are errors. */
  rows: Row<Key>[];
  errors: LineMessage[];
  /** What was passed over, such as a hidden row or a sheet of instructions. */
  warnings: LineMessage[];
}

/** A row that is not blank, before its columns are known. */
export interface RawRow {
  line: number;
  cells: string[];
  isHidden?: boolean;
  /** Set if a quotation mark opens a cell that runs to the end of the text. */
  isUnclosed?: boolean;
}
