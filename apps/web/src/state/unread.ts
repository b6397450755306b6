import type { Story, StoryDocument } from '@infodist/core';

export const unreadOf = ({ documents }: Story): StoryDocument[] => documents.filter(({ read }) => !read);

export const allRead = ({ documents }: Story): boolean => documents.every(({ read }) => read);
