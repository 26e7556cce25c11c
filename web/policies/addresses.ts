export function yearAddress(year: string, ...more: string[]): string {
  return ['#/ministry/policies', encodeURIComponent(year), ...more].join('/');
}

export function previewAddress(
  preview: { programYear: string; id: string },
  ...more: string[]
): string {
  return yearAddress(preview.programYear, 'previews', preview.id, ...more);
}
