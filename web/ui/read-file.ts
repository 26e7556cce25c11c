/** A file's bytes as a data URL, which is how the service takes a table. */
export function readAsDataUrl(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('The file has changed or moved. Choose it again.'));
    reader.readAsDataURL(file);
  });
}
