import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import {
  SetProgramYearDocument,
  YearSettingsDocument,
  type YearSettingsFragment,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { MINISTRY, useRole } from '../api/roles.js';
import { useLive } from '../api/use-live.js';
import { differences } from '../forms/differences.js';
import { Note } from '../ministry/note.js';
import { Action } from '../ui/action.js';
import { Facts } from '../ui/facts.js';
import { Checkbox, Field } from '../ui/field.js';
import type { Fields } from '../ui/form.js';
import { day } from '../ui/format.js';
import { Card } from '../ui/page.js';

export function YearSettings({ year }: { year: string }): ReactNode {
  const mayChange = useRole(MINISTRY);
  const years = useLive(YearSettingsDocument, {}, { pollMs: POLL_MS }).data?.programYears;
  const settings = years?.find(({ programYear }) => programYear === year);
  if (!settings) return null;
  const { isOpen, studyStartsFrom, studyStartsUntil, requiresSin, allowsOverlap } = settings;
  return (
    <Card title="How the year is run" actions={mayChange && <Change of={settings} />}>
      <Facts
        of={{
          isOpen,
          studyStartsFrom: bound(studyStartsFrom),
          studyStartsUntil: bound(studyStartsUntil),
          requiresSin,
          allowsOverlap,
        }}
        schema={{ properties: YEAR_SETTINGS }}
      />
    </Card>
  );
}

export const YEAR_SETTINGS = {
  isOpen: { title: 'Open to offerings and applications' },
  studyStartsFrom: { title: 'Earliest start of studies' },
  studyStartsUntil: { title: 'Latest start of studies' },
  requiresSin: { title: 'Accepting needs a SIN' },
  allowsOverlap: { title: 'Awards may overlap' },
};

const bound = (date: string | null): string => (date ? day(date) : 'Any day');

function Change({ of }: { of: YearSettingsFragment }): ReactNode {
  function send({ note = '', ...fields }: Fields): Promise<unknown> {
    const input = {
      isOpen: Boolean(fields.isOpen),
      studyStartsFrom: fields.studyStartsFrom || null,
      studyStartsUntil: fields.studyStartsUntil || null,
      requiresSin: Boolean(fields.requiresSin),
      allowsOverlap: Boolean(fields.allowsOverlap),
    };
    if (
      input.studyStartsFrom &&
      input.studyStartsUntil &&
      input.studyStartsUntil < input.studyStartsFrom
    )
      throw new Error('The latest start must not be before the earliest.');
    return request(SetProgramYearDocument, {
      year: of.programYear,
      input: differences(input, of),
      note,
    });
  }
  const checkbox = (name: 'isOpen' | 'requiresSin' | 'allowsOverlap', hint: string): ReactNode => (
    <Checkbox label={YEAR_SETTINGS[name].title} hint={hint} name={name} defaultChecked={of[name]} />
  );
  return (
    <Action label="Change settings" done="The year's settings are saved." onSubmit={send}>
      {checkbox('isOpen', 'In a closed year, the applications that it already has go on.')}
      {(['studyStartsFrom', 'studyStartsUntil'] as const).map((name) => (
        <Field
          key={name}
          label={YEAR_SETTINGS[name].title}
          name={name}
          type="date"
          max="9999-12-31"
          defaultValue={of[name] ?? ''}
          isOptional
        />
      ))}
      {checkbox('requiresSin', 'Without one, a person can be paid under two sign-ins.')}
      {checkbox(
        'allowsOverlap',
        'A student may then accept two awards for the same days, if the years of both allow it.',
      )}
      <Note />
    </Action>
  );
}
