import type { Database } from '../database/database.js';
import type { WorkflowEngine } from '../engine/engine.js';

export interface PolicyParts {
  database: Database;
  engine: WorkflowEngine;
}
