/** Collapses white space, and control characters with it, so that no terminal escape gets through. */
export const oneLine = (text: string) => text.replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, ' ').trim();
