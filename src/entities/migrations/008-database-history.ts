import { Migration } from '@mikro-orm/migrations';

export class DatabaseHistory extends Migration {
  override up(): void {}
}
