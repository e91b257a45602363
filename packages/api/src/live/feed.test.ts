import { expect, test } from "vitest";
import { ChangeFeed } from "./feed.ts";

const change = (name) => ({ kind: "Service", namespace: "shop", name });
const never = new AbortController().signal;

test("a reader resumes where it was, and hears of each object once", () => {
  const feed = new ChangeFeed();
  feed.publish(change("before"));
  const { position } = feed.read(undefined);
  for (const name of ["a", "b", "a"]) feed.publish(change(name));
  const next = feed.read(position);
  expect(next.changes).toEqual([change("a"), change("b")]);
  expect(feed.read(next.position).changes).toEqual([]);
});

test.each([undefined, "nonsense", new ChangeFeed().read(undefined).position])(
  "%s cannot be resumed",
  (position) => {
    expect(new ChangeFeed().read(position).changes).toBeUndefined();
  },
);

test("a reader that fell too far behind must start over", async () => {
  const feed = new ChangeFeed();
  const { position } = feed.read(undefined);
  for (let count = 0; count <= 10_000; count++) feed.publish(change(`s${count}`));
  await feed.wait(position, 600_000, never);
  expect(feed.read(position).changes).toBeUndefined();
  // It has not read that batch yet, so there is nothing to wait for.
  await feed.wait(position, 600_000, never);
});
