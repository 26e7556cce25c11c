import { createContext } from 'react';
import type { Schema } from '../ui/schema-titles.js';

/** The titles and units of the results on a page about one application. */
export const ResultSchemaContext = createContext<Schema | null>(null);
