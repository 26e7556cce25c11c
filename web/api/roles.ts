import { use } from 'react';
import { ViewerContext } from './viewer.js';

/** The ministry's people. They all read everything about an application. */
export const STAFF = ['ministry', 'officer', 'auditor'];
/** Those who also decide and change things about one. */
export const CASEWORKERS = ['ministry', 'officer'];
/** Those who also read policies, the system's state and the records kept on staff. */
export const OVERSEERS = ['ministry', 'auditor'];
/** Those who may do everything. */
export const MINISTRY = ['ministry'];

/** Whether the person who is signed in has any of these roles. */
export function useRole(roles: string[]): boolean {
  return use(ViewerContext)?.roles.some((role) => roles.includes(role)) ?? false;
}
