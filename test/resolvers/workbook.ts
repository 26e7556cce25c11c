import { strToU8, zipSync } from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const relation = (type: string, target: string) =>
  `<Relationships><Relationship Id="r1" Type="${RELATIONS}/${type}" Target="${target}"/></Relationships>`;

/** The data URL of a workbook whose one sheet holds this CSV, which must need no quotes. */
export function workbookOf(csv: string) {
  const rows = csv.split('\n').map((line, index) => {
    const cells = line
      .split(',')
      .map(
        (text, at) =>
          `<c r="${'ABCDEFGH'[at]}${index + 1}" t="inlineStr"><is><t>${text}</t></is></c>`,
      );
    return `<row r="${index + 1}">${cells.join('')}</row>`;
  });
  const zip = zipSync({
    '_rels/.rels': strToU8(relation('officeDocument', 'xl/workbook.xml')),
    'xl/_rels/workbook.xml.rels': strToU8(relation('worksheet', 'sheet.xml')),
    'xl/workbook.xml': strToU8(
      `<workbook xmlns:r="${RELATIONS}"><sheets><sheet name="Autumn" sheetId="1" r:id="r1"/></sheets></workbook>`,
    ),
    'xl/sheet.xml': strToU8(`<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`),
  });
  return `data:application/octet-stream;base64,${Buffer.from(zip).toString('base64')}`;
}
