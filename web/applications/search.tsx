import type { ReactNode } from 'react';
import { ApplicationByNumberDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { type Fields, Form } from '../ui/form.js';

export function Search({ area }: { area: string }): ReactNode {
  async function find({ typed = '' }: Fields): Promise<void> {
    const number = typed.replace(/[\s-]/g, '');
    if (!/^\d{10}$/.test(number)) throw new Error('An application number has ten digits.');
    const { applicationByNumber: found } = await request(ApplicationByNumberDocument, { number });
    if (!found) throw new Error(`No application has the number ${number}.`);
    location.hash = `#/${area}/applications/${found.id}`;
  }
  return (
    <div role="search">
      <Form submit="Find" tone="plain" onSubmit={find}>
        <input
          name="typed"
          inputMode="numeric"
          aria-label="Application number"
          placeholder="Application number"
          required
        />
      </Form>
    </div>
  );
}
