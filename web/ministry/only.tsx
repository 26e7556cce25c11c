import type { ReactNode } from 'react';
import { useRole } from '../api/roles.js';

/** Leaves out what the service would refuse to the reader's role. */
export function Only({ roles, children }: { roles: string[]; children: ReactNode }): ReactNode {
  return useRole(roles) && children;
}
