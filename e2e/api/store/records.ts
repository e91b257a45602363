// These are the records that the tests of the store write, and ways to read them back.

export const page = { limit: 100, offset: 0 };
export const everything = { username: "root", readsClasses: true, readsSignIns: true };
export const identity = { username: "alice", groups: ["dev"], extra: { scope: ["a"] } };
export const web = { kind: "Service", namespace: "shop", name: "web" };
export const start = new Date("2100-01-01T00:00:00Z");
export const second = (count) => new Date(start.getTime() + count * 1000);
export const day = (count) => second(count * 86_400);

/** One version of the ProxyClass `fast`, as the watch or a request reports it. */
export function classVersion(resourceVersion, priority, fields = {}) {
  return {
    proxyClass: "fast",
    uid: "uid-1",
    resourceVersion: BigInt(resourceVersion),
    generation: priority,
    yaml: `spec:\n  priority: ${priority}\n`,
    author: "kubectl",
    source: "cluster",
    ...fields,
  };
}
export const byAlice = { author: "alice", source: "console" };

export function webWithStatus(status, reason = status) {
  return [
    { ...web, uid: "uid-1", health: { status, reason, message: "It is\0 so.", since: start.toISOString() } },
  ];
}

export async function revisionsIn(store) {
  const { items } = await store.revisions.list("fast", page);
  return items.reverse().map(({ number, action, author }) => `${number} ${action} by ${author}`);
}

export async function statusesIn(store, from = start) {
  const { transitions } = await store.health.read(web, from, day(100));
  return transitions.map(({ status }) => status);
}
