import { invalid } from '../errors/errors.js';

/** The process and decision ids that a model file defines, and the job types that it names. */
export interface ModelNames {
  file: string;
  ids: string[];
  jobTypes: string[];
}

/** A ministry's models may neither replace the service's own nor hand jobs to its workers. */
export function refuseReservedNames(models: ModelNames[], own: ModelNames[]): void {
  for (const kind of ['ids', 'jobTypes'] as const) {
    const reserved = new Set(own.flatMap((model) => model[kind]));
    for (const model of models) {
      const name = model[kind].find((candidate) => reserved.has(candidate));
      if (name === undefined) continue;
      const what = kind === 'ids' ? 'id' : 'job type';
      throw invalid(
        `${model.file}: the ${what} "${name}" belongs to the service's own workflows. Choose another.`,
      );
    }
  }
}
