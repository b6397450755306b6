import { checkDocuments } from '../check-documents.js';

/** Whether a value would do as a document's date. */
export function isDate(date: string): boolean {
  try {
    checkDocuments({ documents: [{ id: '', text: '', date }] });
    return date != null;
  } catch {
    return false;
  }
}
