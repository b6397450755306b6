/** `D0703-B` is part B of topic D0703. Any other cluster is a topic of its own. */
export function splitId(id: string): { topic: string; part?: string } {
  const [, topic = id, part] = /^(.+)-([ABC])$/.exec(id) ?? [];
  return { topic, part };
}
