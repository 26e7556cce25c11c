import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { SAVE_AS_UTF8, type Fault } from './cells.js';

export const SAVE_AS_WORKBOOK = 'Save it as an .xlsx workbook with no password, or as CSV.';

const DATA_URL = /^data:[^,\n]{0,255};base64,/i;
const ZIP = 'PK\x03\x04';
/** Excel's container for the old format, and for any workbook with a password. */
const COMPOUND_FILE = '\xD0\xCF\x11\xE0';

/**
 * `content` is text, or a data URL of a file's bytes. The bytes tell its type, since browsers often
 * name it wrongly.
 */
export function decodeContent(content: string): { text: string } | { zip: Buffer } | Fault {
  const prefix = DATA_URL.exec(content)?.[0];
  if (prefix === undefined) return checkText(content.replace(/^\uFEFF/, ''));
  const bytes = Buffer.from(content.slice(prefix.length), 'base64');
  const signature = bytes.toString('latin1', 0, 4);
  if (signature === ZIP) return { zip: bytes };
  if (signature === COMPOUND_FILE)
    return { fault: `The file is an old .xls workbook, or has a password. ${SAVE_AS_WORKBOOK}` };
  return checkText(legacyHookDecode(bytes, 'utf-8'));
}

function checkText(text: string): { text: string } | Fault {
  // UTF-16 and workbooks that were taken for UTF-8 both have a NUL within their first few characters.
  return text.slice(0, 16).includes('\0')
    ? { fault: `The file is not text, or is text in another encoding. ${SAVE_AS_UTF8}` }
    : { text };
}
