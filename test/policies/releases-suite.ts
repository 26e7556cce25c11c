import { expect, test } from '@jest/globals';
import { scriptTask, straight } from '../support/models.js';
import type { Starter } from '../support/stages.js';
import { refusal } from '../support/steps.js';
import { fromAnswers, grantOf, rates, underGrant } from './grants.js';

const RELEASES =
  '{ policyReleases(programYear: "wrapper") { nodes { version createdBy note changes } } }';
const restore = (version: number, more = '') =>
  `mutation { restorePolicy(programYear: "wrapper", version: ${version}, note: "Back" ${more}) { version answersSchema } }`;
const rateChange = (from: number, to: number) =>
  `${from} became ${to} in row 1 of the table "Rates" (Income: < 25000), under "percent".`;

/** Releases and previews, on either engine. */
export function releasesSuite(start: Starter) {
  test('a table that is deployed alone makes a release, which its awards name, and an earlier one can be restored', async () => {
    const system = await start();
    const { ministry } = system;
    const { deploy, apply, settled, reassessed } = await underGrant(
      system,
      grantOf(fromAnswers),
      rates(60),
    );
    const { id } = await apply({ income: 1 });
    const awards = [await settled(id)];

    expect(await deploy([rates(6)], { note: 'Less' })).toEqual([
      { programYear: 'wrapper', version: 2 },
    ]);
    awards.push(await reassessed(id));
    await ministry.request(
      'mutation { setPolicy(programYear: "wrapper", processId: "wrapper", answersSchema: {}) { version } }',
    );
    expect(await ministry.request(restore(1))).toEqual({
      restorePolicy: { version: 4, answersSchema: null },
    });
    awards.push(await reassessed(id));

    expect(awards.map(({ result, policyVersion }) => [result?.totalCents, policyVersion])).toEqual([
      [192_000, 1],
      [19_200, 2],
      [192_000, 4],
    ]);
    const by = { createdBy: 'ministry-1' };
    expect((await ministry.request(RELEASES)).policyReleases.nodes).toEqual([
      {
        version: 4,
        ...by,
        note: 'Back',
        changes: [rateChange(6, 60), 'The schema of answers changed.'],
      },
      { version: 3, ...by, note: null, changes: ['The schema of answers changed.'] },
      { version: 2, ...by, note: 'Less', changes: [rateChange(60, 6)] },
      { version: 1, ...by, note: null, changes: ['The first release.'] },
    ]);
    await expect(ministry.request(restore(9))).rejects.toMatchObject(
      refusal('NOT_FOUND', 'no release 9'),
    );
  });

  test('a deployment makes a release of each year whose text it changes, and of no other', async () => {
    const system = await start();
    const { deploy, apply, settled } = await underGrant(system, grantOf(fromAnswers), rates(60));
    const other = straight('other', scriptTask('award', '={}', 'result'));

    expect(await deploy([rates(60), other])).toEqual([]);
    expect((await settled((await apply({ income: 1 })).id)).policyVersion).toBe(1);
    await deploy([other], { policy: { programYear: 'later', processId: 'grant' } });
    expect(await deploy([rates(6)])).toEqual([
      { programYear: 'later', version: 2 },
      { programYear: 'wrapper', version: 2 },
    ]);
  });

  test('a call that names one year is refused, with nothing deployed, unless it lists the others that it changes', async () => {
    const system = await start();
    const { ministry } = system;
    const { deploy, awarded } = await underGrant(system, grantOf(fromAnswers), rates(60));
    await deploy([rates(50)]);
    for (const programYear of ['later', 'last'])
      await deploy([rates(50)], { policy: { programYear, processId: 'grant' } });
    const policy = { programYear: 'wrapper', processId: 'wrapper' };
    const naming = (years: string) => ({
      message: expect.stringContaining(`would also change ${years},`),
      extensions: { code: 'CONFLICT', alsoChanges: ['last', 'later'] },
    });

    await expect(ministry.request(restore(1))).rejects.toMatchObject(naming('last and later'));
    await expect(deploy([rates(6)], { policy })).rejects.toMatchObject(naming('last and later'));
    await expect(deploy([rates(6)], { policy, alsoChanges: ['last'] })).rejects.toMatchObject(
      naming('later'),
    );
    await expect(deploy([rates(6)], { alsoChanges: ['last'] })).rejects.toMatchObject(
      refusal('BAD_USER_INPUT', 'needs a policy'),
    );
    expect((await awarded({ income: 1 })).award).toEqual({ totalCents: 160_000 });

    await ministry.request(restore(1, 'alsoChanges: ["later", "last"]'));
    expect(await deploy([rates(6)], { policy, alsoChanges: ['last', 'later', 'spare'] })).toEqual([
      { programYear: 'last', version: 3 },
      { programYear: 'later', version: 3 },
      { programYear: 'wrapper', version: 4 },
    ]);
  });

  test('after a restore, a preview with no files finds the awards to reassess', async () => {
    const system = await start();
    const { ministry } = system;
    const { awarded, preview, deploy } = await underGrant(system, grantOf(fromAnswers), rates(60));
    await awarded({ income: 1 });
    await deploy([rates(6)]);
    const wronged = await awarded({ income: 1 }, await system.as('student', { subject: 'b' }));
    await ministry.request(restore(1));

    const found = await preview(undefined, 'changes');

    expect(found).toMatchObject({ changes: [], changedCount: 1, unchangedCount: 1 });
    expect(
      await ministry.request(
        `mutation { reassessPreviewed(previewId: ${found.id}, note: "Restored") { itemCount } }`,
      ),
    ).toEqual({ reassessPreviewed: { itemCount: 1 } });
    await system.waitFor(wronged.id, ({ award }) => award?.totalCents === 192_000);
  });

  test('a file whose text changed and whose logic did not makes a release that names no model', async () => {
    const system = await start();
    const { deploy } = await underGrant(system, grantOf(fromAnswers), rates(60));

    await deploy([rates('60 /* as before */')]);

    expect((await system.ministry.request(RELEASES)).policyReleases.nodes[0]).toMatchObject({
      version: 2,
      changes: ['The files changed, but no rule that this year uses.'],
    });
  });

  test('a preview finds what would change, changes nothing, and reassesses just those once it is deployed', async () => {
    const system = await start();
    const { ministry } = system;
    const { awarded, preview, deploy } = await underGrant(system, grantOf(fromAnswers), rates(60));
    const students = await Promise.all(
      ['a', 'b', 'c'].map((subject) => system.as('student', { subject })),
    );
    const [low, high, gone] = await Promise.all(
      [1, 30_000, 2].map((income, index) => awarded({ income }, students[index])),
    );
    await ministry.request(`mutation { cancelApplication(id: ${gone.id}) { id } }`);
    expect(await preview([rates(60)])).toMatchObject({
      changedCount: 0,
      unchangedCount: 2,
      differences: { totalCents: 0 },
    });

    const found = await preview(
      [rates(50)],
      `changes bands { from to count } csv { text next }
       largestMovers { application { id } before after explanationAfter { changes { amounts { path before after } } decisions { output } } }`,
    );

    expect(found).toMatchObject({
      changes: [rateChange(60, 50)],
      changedCount: 1,
      unchangedCount: 1,
      undecidedCount: 0,
      differences: { totalCents: -32_000 },
    });
    expect(found.bands.filter(({ count }) => count)).toEqual([
      { from: -40_000, to: -30_000, count: 1 },
    ]);
    expect(found.largestMovers).toEqual([
      {
        application: { id: low.id },
        before: { totalCents: 192_000 },
        after: { totalCents: 160_000 },
        explanationAfter: {
          changes: { amounts: [{ path: 'totalCents', before: 192_000, after: 160_000 }] },
          decisions: [{ output: 50 }],
        },
      },
    ]);
    expect(found.csv.text.split('\n').sort()).toEqual(
      [
        '',
        `${low.number},CHANGED,,192000,160000`,
        `${high.number},UNCHANGED,,32000,32000`,
        'Application,Outcome,Reason,totalCents before,totalCents after',
      ].sort(),
    );
    expect(await system.read(low.id)).toMatchObject({ award: low.award, assessments: [{}] });
    expect((await ministry.request(RELEASES)).policyReleases.nodes).toHaveLength(1);

    const act = `mutation { reassessPreviewed(previewId: ${found.id}, note: "New rates") { id itemCount } }`;
    await expect(ministry.request(act)).rejects.toMatchObject(
      refusal('INVALID_STATE', 'Deploy them first'),
    );
    await deploy([rates(50)]);
    const batch = await ministry.request(act);
    expect([batch.reassessPreviewed.itemCount, await ministry.request(act)]).toEqual([1, batch]);
    await system.waitFor(low.id, ({ award }) => award?.totalCents === 160_000);
    expect((await system.read(high.id)).assessments).toHaveLength(1);
  });
}
