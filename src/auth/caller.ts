export const ROLES = ['student', 'institution', 'ministry'] as const;

export type Role = (typeof ROLES)[number];

/** Who a verified token says is calling. */
export interface Caller {
  subject: string;
  roles: readonly Role[];
  /** The school locations that an `institution` caller acts for. */
  locations: readonly string[];
  expiresAt: Date;
}
