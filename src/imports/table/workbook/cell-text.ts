/** Gathers the text of a cell or a shared string, which comes in several runs if parts of it are styled. */
export class CellText {
  private text = '';
  private isInValue = false;
  private isInPronunciation = false;

  open(name: string): void {
    if (name === 'rPh') this.isInPronunciation = true;
    this.isInValue = (name === 't' || name === 'v') && !this.isInPronunciation;
  }

  add(text: string): void {
    if (this.isInValue) this.text += text;
  }

  close(name: string): void {
    if (name === 'rPh') this.isInPronunciation = false;
    this.isInValue = false;
  }

  take(): string {
    const { text } = this;
    this.text = '';
    // A workbook writes a control character as _x000D_.
    return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
      String.fromCharCode(parseInt(code, 16)),
    );
  }
}
