/** Of prism-code-editor. Its lines count from 1. */
interface PrismEditor {
  container: HTMLElement;
  textarea: HTMLTextAreaElement;
  lines: HTMLCollection;
  focused: boolean;
  setOptions(options: { value: string }): void;
}
