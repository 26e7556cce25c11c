import { type ReactNode, use } from 'react';
import { type ImportKind, ProgramYearsDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { ViewerContext } from '../api/viewer.js';
import { useFilter } from '../ui/address.js';
import { Choice } from '../ui/field.js';
import { Loaded } from '../ui/loaded.js';
import { Card, NotFound, Page } from '../ui/page.js';
import { Columns } from './columns.js';
import { KINDS } from './kinds.js';
import { Upload } from './upload.js';

interface ImportPageProps {
  title: string;
  /** Each batch's page is at `<path>/<id>`. */
  path: string;
  children?: ReactNode;
}

export function ImportPage({ title, path, children }: ImportPageProps): ReactNode {
  const roles = use(ViewerContext)?.roles ?? [];
  const [askedKind, setKind] = useFilter<string>('kind', '');
  const [askedYear, setYear] = useFilter<string>('year', '');
  const result = useLive(ProgramYearsDocument, {}, 'once');

  const offered = (Object.keys(KINDS) as ImportKind[]).filter((name) =>
    KINDS[name].roles.some((role) => roles.includes(role)),
  );
  const kind = offered.find((name) => name === askedKind) ?? offered[0];
  if (!kind) return <NotFound />;
  const { about, needsYear } = KINDS[kind];

  const years = result.data?.programYears ?? [];
  const open = years.filter(({ isOpen }) => isOpen);
  const year =
    years.find(({ programYear }) => programYear === askedYear) ??
    (open.length === 1 ? open[0] : undefined);
  const yearOptions = years.map(({ programYear, isOpen }): [string, string] => [
    programYear,
    isOpen ? programYear : `${programYear} (closed)`,
  ]);
  const table = { kind, programYear: needsYear && year?.programYear };
  const isChosen = !needsYear || year !== undefined;

  return (
    <Page title={title} about="A table is checked first. Nothing changes until you apply it.">
      <Card title="What to import">
        <div className="columns">
          <Choice
            label="Kind"
            options={offered.map((name) => [name, KINDS[name].label])}
            value={kind}
            onChange={setKind}
          />
          {needsYear && (
            <Loaded result={result}>
              {() => (
                <Choice
                  label="Program year"
                  options={year ? yearOptions : [['', 'Choose a year'], ...yearOptions]}
                  value={year?.programYear ?? ''}
                  onChange={setYear}
                />
              )}
            </Loaded>
          )}
        </div>
        <p>{about}</p>
        {isChosen && <Columns {...table} />}
      </Card>
      {/* The key drops a check that was made for another kind or year. */}
      {isChosen && <Upload key={JSON.stringify(table)} {...table} path={path} />}
      {children}
    </Page>
  );
}
