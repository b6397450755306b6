/** Names and errors come from the user's files, and must not steer a terminal or break a line. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
