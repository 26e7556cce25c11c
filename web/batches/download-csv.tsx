import type { ReactNode } from 'react';
import { Form } from '../ui/form.js';
import { saveFile } from '../ui/save-file.js';

interface Part {
  text: string;
  next: string | null;
}

interface DownloadProps {
  name: string;
  readPart: (after: string | null) => Promise<Part | null | undefined>;
}

/** Joins the parts in which the service gives a long file. */
export function DownloadCsv({ name, readPart }: DownloadProps): ReactNode {
  async function download(): Promise<void> {
    const parts: string[] = [];
    let after: string | null = null;
    do {
      const part = await readPart(after);
      if (!part) throw new Error('There is no file to download.');
      parts.push(part.text);
      after = part.next;
    } while (after);
    saveFile(`${name}.csv`, parts);
  }
  return <Form submit="Download CSV" tone="plain" onSubmit={download} />;
}
