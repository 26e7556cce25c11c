import type { Section } from '../shell.js';
import { BothExplanations } from './both-explanations.js';
import { ChangePolicy } from './change-policy.js';
import { PreviewPage } from './preview-page.js';
import { YearPage } from './year-page.js';
import { Years } from './years.js';

export const policiesSection: Section = {
  label: 'Policies',
  page(year, { roles }, [part, previewId, applicationId]) {
    if (!year) return <Years />;
    if (part === 'change' && roles.includes('ministry')) return <ChangePolicy year={year} />;
    if (!previewId) return <YearPage year={year} />;
    if (!applicationId) return <PreviewPage id={previewId} />;
    return <BothExplanations year={year} id={previewId} applicationId={applicationId} />;
  },
};
