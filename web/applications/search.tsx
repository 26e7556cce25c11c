import type { ReactNode } from 'react';
import { ApplicationByNumberDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { type Fields, Form } from '../ui/form.js';

/** The id of the application whose number, or old number, was typed. */
export async function findApplication(typed: string): Promise<string> {
  const number = typed.trim();
  const { applicationByNumber: found } = await request(ApplicationByNumberDocument, { number });
  if (!found) throw new Error(`No application has the number ${number}.`);
  return found.id;
}

/** Goes to `<under>/<the application's id>`. */
export function Search({ under }: { under: string }): ReactNode {
  async function find({ typed = '' }: Fields): Promise<void> {
    location.hash = `${under}/${await findApplication(typed)}`;
  }
  return (
    <div role="search">
      <Form submit="Find" tone="plain" onSubmit={find}>
        <input
          name="typed"
          aria-label="Application number"
          placeholder="Application number"
          required
        />
      </Form>
    </div>
  );
}
