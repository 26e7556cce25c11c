/** The ministry's people, who may read everything about an application. */
export const STAFF = ['ministry', 'officer', 'auditor'] as const;
/** The staff who may also decide on an application and change it. */
export const CASEWORKERS = ['ministry', 'officer'] as const;
/** The staff who may also read policies, the cluster's state, the audit and the log of reads. */
export const OVERSEERS = ['ministry', 'auditor'] as const;

/** Those who may read the record of awards and its totals. `finance` may do nothing else. */
export const BOOKKEEPERS = [...OVERSEERS, 'finance', 'integration'] as const;

/** `integration` is another system, such as a worker or the tax agency's link. */
export const ROLES = ['student', 'institution', ...STAFF, 'finance', 'integration'] as const;

export type Role = (typeof ROLES)[number];

/** Someone who reads or acts, now or through a batch that they ordered. */
export interface Actor {
  subject: string;
  roles: readonly Role[];
  /** The school locations that an `institution` acts for. */
  locations: readonly string[];
}

/** Who a verified token says is calling. */
export interface Caller extends Actor {
  expiresAt: Date;
  profile?: Profile;
}

/** What a token says about its user. A part is undefined if the token leaves it out. */
export interface Profile {
  name: string | undefined;
  /** Null if the token has an address that is not verified, or that cannot be used. */
  email: string | null | undefined;
  /** In seconds since the epoch. */
  issuedAt: number;
}
