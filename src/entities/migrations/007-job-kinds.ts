import { Migration } from '@mikro-orm/migrations';

export class JobKinds extends Migration {
  override up(): void {}
}
