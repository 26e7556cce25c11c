import type { CamundaConnection } from './connection.js';
import { PermissionRefusal } from './failures.js';

const TRUSTED_FOR_MS = 60_000;

export const TASK_UNSEEN =
  'Camunda has a user task here that its searches do not show the service. Give the service the permission READ_USER_TASK on this process.';

/**
 * Finds out which permissions the service lacks. Camunda does not refuse a poll for jobs or a
 * search: it silently leaves out whatever the caller may not see.
 */
export class Permissions {
  private check: Promise<PermissionRefusal | undefined> | undefined;
  private checkedAt = 0;

  constructor(private readonly connection: CamundaConnection) {}

  /**
   * An empty write needs the same permission as taking an instance's jobs, but fails with an error
   * without it.
   */
  async writeNothingTo(elementInstanceKey: string): Promise<void> {
    await this.connection.send('setVariables', {
      elementInstanceKey,
      variables: '{}',
      local: true,
    });
  }

  /** Returns a refusal if the service lacks the permission to take this running process's jobs. */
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

  /**
   * Makes the same check for an instance that has just started. A pass is cached, to save a call
   * for each start.
   */
  async findLackAtStart(processInstanceKey: string): Promise<PermissionRefusal | undefined> {
    if (!this.check || Date.now() - this.checkedAt > TRUSTED_FOR_MS) {
      this.check = this.findLackForJobs(processInstanceKey);
      this.checkedAt = Date.now();
    }
    const lack = await this.check;
    if (lack) this.check = undefined;
    return lack;
  }

  /**
   * Returns a refusal if a search left the instance out for lack of a permission, which a read by
   * key reveals.
   */
  findLackForSearches(processInstanceKey: string): Promise<PermissionRefusal | undefined> {
    return this.connection.read(`process-instances/${processInstanceKey}`).then(
      () => undefined,
      (error: unknown) => (error instanceof PermissionRefusal ? error : undefined),
    );
  }
}
