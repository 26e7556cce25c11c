import type { CamundaConnection } from './connection.js';
import { PermissionRefusal } from './failures.js';

const TRUSTED_FOR_MS = 60_000;

export const TASK_UNSEEN =
  'Camunda has a user task here that its searches do not show the service. Give the service the permission READ_USER_TASK on this process.';

/** Camunda answers a poll for jobs, or a search, as though there were nothing that we may not have. */
export class Permissions {
  private check: Promise<PermissionRefusal | undefined> | undefined;
  private checkedAt = 0;

  constructor(private readonly connection: CamundaConnection) {}

  /** An empty write needs the same permission as taking an instance's jobs, and is refused aloud. */
  async writeNothingTo(elementInstanceKey: string): Promise<void> {
    await this.connection.send('setVariables', {
      elementInstanceKey,
      variables: '{}',
      local: true,
    });
  }

  /** Why the jobs of this running process would not be handed out, if that is for a permission. */
  findLackForJobs(processInstanceKey: string): Promise<PermissionRefusal | undefined> {
    return this.writeNothingTo(processInstanceKey).then(
      () => undefined,
      (error: unknown) =>
        error instanceof PermissionRefusal
          ? new PermissionRefusal(
              `Camunda hands out no jobs without the permission UPDATE_PROCESS_INSTANCE. ${error.message}`,
            )
          : undefined,
    );
  }

  /** The same for an instance that has just started, but a pass holds for a while, to spare each start a call. */
  async findLackAtStart(processInstanceKey: string): Promise<PermissionRefusal | undefined> {
    if (!this.check || Date.now() - this.checkedAt > TRUSTED_FOR_MS) {
      this.check = this.findLackForJobs(processInstanceKey);
      this.checkedAt = Date.now();
    }
    const lack = await this.check;
    if (lack) this.check = undefined;
    return lack;
  }

  /** For an instance that a search has left out. Asked for it by key, Camunda says why. */
  findLackForSearches(processInstanceKey: string): Promise<PermissionRefusal | undefined> {
    return this.connection.read(`process-instances/${processInstanceKey}`).then(
      () => undefined,
      (error: unknown) => (error instanceof PermissionRefusal ? error : undefined),
    );
  }
}
