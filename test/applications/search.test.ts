import { expect, jest, test } from '@jest/globals';
import { searchTermsOf } from '../../src/values/names.js';
import { importOnce } from '../support/built.js';
import { createDatabase, queryOnce } from '../support/postgres.js';
import { refusal } from '../support/steps.js';
import { clientOf, startNode, startSystem } from '../support/system.js';

const { AbstractSqlConnection } = await importOnce('@mikro-orm/postgresql');

const search = async (by, applicant: string, first = 25) =>
  (
    await by.request(
      `query ($applicant: String) { applications(first: ${first}, filter: { applicant: $applicant }) { nodes { studentName } } }`,
      { applicant },
    )
  ).applications.nodes.map(({ studentName }) => studentName);

/** Each name, and all that must find it and nobody else. The last of each is its student number. */
const FOUND_BY = {
  'Émilie Côté': ['émilie', 'CÔTÉ', 'Emilie Cote', 'cot emi', 'E\u0301milie', 'é 77', 'É-77'],
  'María García': ['Garcia, Maria', 'garcia,maria', 'ab12', 'AB-12'],
  'Seán O’Brien': ["O'Brien", 'o’brien', 'O´Brien', 'obrien', 'o brien', 'brien', 'ж1', 'Ж1'],
  "Jean-Luc D'Arcy": ['jean luc', 'jeanluc', 'Luc-Jean', 'luc', 'd’arcy', '1'],
  'Anne Sophie LeBlanc': ['anne-sophie', 'le blanc', 'LEBLANC', 'blanc', '12'],
  'Søren Łukasz Weiß-Lebœuf': ['soren', 'SØREN', 'lukasz', 'WEISS', 'weiß', 'leboeuf', '2'],
  'Κωστας Işık': ['ΚΩΣ', 'isik', 'IŞIK', '3'],
  '王小明 김민준': ['小明', '王', '민준', '4'],
  [`Long ${'㌖'.repeat(90)}${'ﬃ'.repeat(90)}`]: ['long', 'ﬃ'.repeat(200)],
};

async function expectAllFound(by) {
  for (const [name, texts] of Object.entries(FOUND_BY))
    for (const text of texts) expect([text, await search(by, text)]).toEqual([text, [name]]);
  for (const text of ['emilie garcia', 'milie', 'AB-1', '%', "' & ! ( :* \\ ?"])
    expect([text, await search(by, text)]).toEqual([text, []]);
}

test.each(["locale 'C'", "locale_provider icu icu_locale 'tr' locale 'C.UTF-8'"])(
  'names and student numbers are found however they are typed, also those from before the upgrade, with %s',
  async (locale) => {
    const other = await createDatabase();
    const DATABASE_URL = `${other}_local`;
    const database = /\w+$/.exec(DATABASE_URL)![0];
    await queryOnce(other, `create database ${database} template template0 ${locale}`);
    const { as, submit, school, node } = await startSystem({ DATABASE_URL });
    for (const [index, [name, texts]] of Object.entries(FOUND_BY).entries()) {
      const student = await as('student', { subject: `"who?\\{${index}`, name });
      await submit({ studentNumber: texts.at(-1) }, student);
    }
    await expectAllFound(school);

    await node.stop();
    await queryOnce(
      DATABASE_URL,
      `alter table aq.sign_ins drop column name_terms; drop table aq.student_number_keys;
       create index applications_by_student_number on aq.applications (student_number);
       delete from aq.migrations where name = '033-search'`,
    );
    await expectAllFound(await clientOf((await startNode({ DATABASE_URL })).url, 'ministry'));
  },
);

test('a new name replaces the old one in searches, and a search of too many words is refused', async () => {
  const { as, submit, ministry, createOffering } = await startSystem();
  for (const claims of [{ name: 'Ana Roy' }, { name: 'Ana Côté' }, { email: 'ana@example.org' }]) {
    const ana = await as('student', { subject: 'ana', ...claims });
    await submit({ offeringId: await createOffering() }, ana);
  }

  expect(await search(ministry, 'cote')).toHaveLength(3);
  expect(await search(ministry, 'roy')).toEqual([]);
  await expect(search(ministry, 'a-b '.repeat(11))).rejects.toMatchObject(
    refusal('LIMIT_EXCEEDED', '20 words'),
  );
});

test('among many students a search reads indexes, and finds the newest whether few match or many', async () => {
  const { sql, offeringId, ministry, school } = await startSystem();
  const names = Array.from({ length: 20_000 }, (_, n) => `${n % 10 ? 'Bo' : 'Ana'} Roy${n}x`);
  await sql(
    `with given as (select * from unnest($1::text[], $2::text[]) with ordinality as given (name, terms, n)),
     students as (insert into aq.students (id) select n from given),
     sign_ins as (insert into aq.sign_ins (subject, name, name_terms, student_id)
                  select 'who?' || n, name, terms::tsvector, n from given),
     added as (insert into aq.applications (offering_id, location_code, student, student_id, answers)
               select $3, 'ABCD', 'who?' || n, n, '{}' from given order by n returning id, student_id as n)
     insert into aq.student_number_keys
     select id, case when n = 19999 then 'ana' when n <= 1500 then 'none' else 's' || n end from added`,
    [names, names.map(searchTermsOf), offeringId],
  );
  await sql('analyze');

  expect(await search(ministry, 'Ana', 2)).toEqual(['Bo Roy19998x', 'Ana Roy19990x']);
  expect(await search(school, 'None', 2)).toEqual(['Bo Roy1499x', 'Bo Roy1498x']);

  // Each statement is explained on the pool that ran it, and so under that pool's settings.
  const execute = jest.spyOn(AbstractSqlConnection.prototype, 'execute');
  for (const [by, text] of [
    [ministry, 'roy7777x bo'],
    [school, 'S-7778'],
  ] as const) {
    execute.mockClear();
    expect(await search(by, text)).toEqual(['Bo Roy7777x']);
    const [pool] = execute.mock.contexts;
    let plans = '';
    for (const [query, values] of execute.mock.calls.slice(0, 3)) {
      const { sql, bindings } =
        typeof query === 'string' ? { sql: query, bindings: values } : query.toSQL();
      plans += JSON.stringify(await pool.execute(`explain ${sql}`, bindings));
    }
    expect(plans).toMatch(/student_numbers_by_key.*sign_ins_by_name.*BitmapOr/);
    expect(plans).not.toMatch(/Seq Scan|Scan Backward/);
  }
  execute.mockRestore();
});
