import { createContext } from 'react';
import type { ViewerQuery } from './operations.generated.js';

export type Viewer = ViewerQuery['viewer'];

export const ViewerContext = createContext<Viewer | undefined>(undefined);
