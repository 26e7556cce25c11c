#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Argument, Command } from 'commander';
import { ROLES, type Role } from './auth/caller.js';
import type { ClientOptions } from './cli/client.js';
import type { DeployOptions } from './cli/deploy.js';
import type { ImportOptions } from './cli/import-table.js';
import type { ImportKind } from './cli/operations.generated.js';
import type { PreviewOptions } from './cli/policy-preview.js';
import type { TestOptions } from './cli/policy-test.js';
import type { TokenOptions } from './cli/token.js';
import { UsageError } from './errors/errors.js';

const { version, description } = createRequire(import.meta.url)('../package.json') as {
  version: string;
  description: string;
};

const LOCATION_OPTION = [
  '--location <code>',
  'a location that an institution acts for; may be repeated (default: ABCD)',
  (code: string, earlier: string[] = []): string[] => [...earlier, ...code.split(',')],
] as const;

// Each command imports its module when it runs, so that --help loads none of them.
const program = new Command('assessment-queue').description(description).version(version);

program
  .command('serve')
  .description('run the service')
  .addHelpText(
    'after',
    `
Settings are environment variables. The main ones:
  HOST, PORT     where to listen (127.0.0.1, 4000)
  DATABASE_URL   PostgreSQL; without it, a private cluster is kept in DATA_DIR
  DATA_KEY       encrypts SINs; required with DATABASE_URL
  ROLES          any of api, scheduler, worker (all three)
  OIDC_ISSUER    accept this issuer's tokens
  AUTH_SECRET    accept HS256 tokens signed with this secret
  ENGINE         embedded or camunda (embedded)
docs/settings.md lists them all.`,
  )
  .action(async () => {
    const { serve } = await import('./cli/serve.js');
    await serve();
  });

program
  .command('migrate')
  .description("bring the database up to date and exit; it takes serve's settings")
  .action(async () => {
    const { runMigrations } = await import('./cli/migrate.js');
    await runMigrations();
  });

program
  .command('token')
  .description('print a token signed with AUTH_SECRET, or with the secret in DATA_DIR')
  .addArgument(new Argument('<role>', 'what the holder may do').choices(ROLES))
  .option('--subject <id>', 'who the holder is (default: ROLE-1)')
  .option('--name <name>', "the holder's name")
  .option('--email <address>', "the holder's verified address")
  .option(...LOCATION_OPTION)
  .option('--expires-in <time>', 'seconds, or a number with s, m, h or d', '12h')
  .action(async (role: Role, options: TokenOptions) => {
    const { printToken } = await import('./cli/token.js');
    await printToken(role, options);
  });

/** A command that talks to a running service. */
function remoteCommand(name: string, description: string, parent = program): Command {
  return parent
    .command(name)
    .description(description)
    .option('--url <address>', 'the service (default: from HOST and PORT)');
}

const TOKEN_OPTION = [
  '--token <jwt>',
  'act with this token (default: one minted locally)',
] as const;

remoteCommand(
  'demo',
  'watch a few applications run, then an example policy with a yearly limit',
).action(async (options: ClientOptions) => {
  const { runDemo } = await import('./cli/demo.js');
  await runDemo(options);
});

remoteCommand('deploy', "deploy a policy's folder or files, all or nothing")
  .argument(
    '<paths...>',
    'folders or files: models, forms, schemas such as answers.schema.json, school-fields.json',
  )
  .option(...TOKEN_OPTION)
  .option('--policy <year=process>', 'also make this process the policy of this program year')
  .option('--also-changes <years...>', 'with --policy: the other years that it may change')
  .option('--note <text>', 'why, for the list of releases')
  .action(async (files: string[], options: DeployOptions) => {
    const { deploy } = await import('./cli/deploy.js');
    await deploy(files, options);
  });

const IMPORT_KINDS = [
  'withdrawals',
  'reassessments',
  'offerings',
  'confirmations',
  'facts',
  'applications',
];

async function importFile(
  kind: string,
  file: string,
  role: Role,
  options: ImportOptions,
): Promise<void> {
  const { sendTable } = await import('./cli/import-table.js');
  if (!(await sendTable(kind.toUpperCase() as ImportKind, file, role, options)))
    process.exitCode = 1;
}

remoteCommand('import', 'check a table, apply it, and follow its progress')
  .addArgument(new Argument('<kind>', 'what its rows are').choices(IMPORT_KINDS))
  .argument('<file>', 'CSV or an .xlsx workbook')
  .option('--year <program-year>', 'the year of offerings and of facts')
  .option('--note <text>', 'why; the ministry needs one for reassessments, facts and applications')
  .option('--dry-run', 'report what would happen, and change nothing')
  .option(...TOKEN_OPTION)
  .option(...LOCATION_OPTION)
  .action((kind: string, file: string, options: ImportOptions) =>
    importFile(
      kind,
      file,
      kind === 'confirmations' || options.location ? 'institution' : 'ministry',
      options,
    ),
  );

remoteCommand('withdrawals', '"import withdrawals" as a school')
  .argument('<file>', 'fixed width, CSV or an .xlsx workbook')
  .option('--dry-run', 'report what would happen, and change nothing')
  .option(...TOKEN_OPTION)
  .option(...LOCATION_OPTION)
  .action((file: string, options: ImportOptions) =>
    importFile('withdrawals', file, 'institution', options),
  );

const policy = program.command('policy').description('work with policy models');

policy
  .command('test')
  .description('run test cases against BPMN and DMN models, with no service or database')
  .argument('<models-dir>', 'the folder of models and schemas')
  .argument('<cases...>', 'files of test cases')
  .option('--explain', 'show the path, the matched rules and the values of each case that misses')
  .option('--coverage', 'list the elements, branches and rules that no case reached')
  .action(async (directory: string, files: string[], options: TestOptions) => {
    const { testPolicy } = await import('./cli/policy-test.js');
    if (!(await testPolicy(directory, files, options))) process.exitCode = 1;
  });

remoteCommand(
  'preview',
  "show what new files would do to a year's awards, and change nothing",
  policy,
)
  .argument('[paths...]', 'folders or files, if any; the release in force supplies the rest')
  .requiredOption('--year <year>', 'the program year')
  .option('--process <id>', "the process to run, if not the year's own")
  .option('--csv <file>', 'write every award, before and after, to this file')
  .option(...TOKEN_OPTION)
  .action(async (paths: string[], options: PreviewOptions) => {
    const { previewPolicy } = await import('./cli/policy-preview.js');
    if (!(await previewPolicy(paths, options))) process.exitCode = 1;
  });

remoteCommand('case', 'print a Completed assessment as a case for "policy test"', policy)
  .argument('<assessment-id>', "the assessment's id")
  .option(...TOKEN_OPTION)
  .action(async (id: string, options: ClientOptions) => {
    const { printCase } = await import('./cli/print-case.js');
    await printCase(id, options);
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exit(1);
}
