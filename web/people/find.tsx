import { type ReactNode, useState } from 'react';
import {
  FindBySinDocument,
  FindStudentsDocument,
  type NamedFragment,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { Field } from '../ui/field.js';
import { type Fields, Form } from '../ui/form.js';
import { Card } from '../ui/page.js';
import { SinField } from '../ui/sin-field.js';
import { personAddress, PersonLink } from './person-link.js';

/** Unlike other searches it is not kept in the address, since someone may type a SIN into it. */
export function FindByName(): ReactNode {
  const [found, setFound] = useState<{ people: NamedFragment[]; hasMore: boolean }>();

  async function find({ typed = '' }: Fields): Promise<void> {
    setFound(undefined);
    const number = typed.replace(/[\s-]/g, '');
    const { student, applicationByNumber, applications } = await request(FindStudentsDocument, {
      text: typed.trim(),
      number,
      isNumber: /^\d{10}$/.test(number),
    });
    const all = [
      student,
      applicationByNumber?.person,
      ...applications.nodes.map(({ person }) => person),
    ];
    const byId = new Map(all.flatMap((person) => (person ? [[person.id, person]] : [])));
    setFound({ people: [...byId.values()], hasMore: applications.pageInfo.hasNextPage });
  }

  return (
    <Card title="By name or number">
      <Form submit="Find" onSubmit={find}>
        <Field
          label="Name or number"
          hint="The start of any words of a name, or a whole student number, application number or sign-in name."
          name="typed"
          autoComplete="off"
          pattern=".*\S.*"
          required
        />
      </Form>
      <div aria-live="polite">
        {found?.people.length === 0 && <p className="empty">No student matches.</p>}
        <ul className="items">
          {found?.people.map((person) => (
            <li key={person.id}>
              <PersonLink to={person} />
            </li>
          ))}
          {found?.hasMore && <li className="muted">There may be others. Type more of the name.</li>}
        </ul>
      </div>
    </Card>
  );
}

export function FindBySin(): ReactNode {
  async function find({ sin = '' }: Fields): Promise<void> {
    const { student } = await request(FindBySinDocument, { sin: sin.trim() });
    if (!student) throw new Error('No student has that SIN.');
    location.hash = personAddress(student);
  }
  return (
    <Card title="By SIN">
      <Form submit="Find by SIN" tone="plain" onSubmit={find}>
        <SinField hint="Your search is recorded, without the number." required />
      </Form>
    </Card>
  );
}
