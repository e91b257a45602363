import { fieldChanges } from "@taildeck/reconcile/class";
import { cleanProxyClass } from "@taildeck/reconcile/class/yaml";
import type { ProxyClass } from "@taildeck/reconcile/crds";
import type { ObjectMeta } from "@taildeck/reconcile/kubernetes";
import { isEqual, sortBy } from "es-toolkit";
import { unknownAuthor } from "../shapes/audit.ts";

type Entry = NonNullable<ObjectMeta["managedFields"]>[number];
type FieldSet = { [key: string]: FieldSet | undefined };

function owns(fields: FieldSet | undefined, [key, ...rest]: string[], orItsParent: boolean): boolean {
  if (!fields || key === undefined) return fields !== undefined;
  return (orItsParent && Object.keys(fields).length === 0) || owns(fields[`f:${key}`], rest, orItsParent);
}

function entriesOf(proxyClass: ProxyClass | undefined): Entry[] {
  const entries = (proxyClass?.metadata.managedFields ?? []).filter(({ subresource }) => !subresource);
  return sortBy(entries, [({ time }) => time ?? ""]);
}

/**
 * Finds the field manager that turned `before` into `after`. The newest entry of managedFields is often the
 * operator's, for its finalizer, so this looks for the owner of the changed fields.
 */
export function fieldManagerOf(before: ProxyClass | undefined, after: ProxyClass): string {
  const changes = fieldChanges(before ? cleanProxyClass(before) : {}, cleanProxyClass(after));
  const written = changes.filter(({ removed }) => !removed).map(({ path }) => path);
  // An empty class sets no field but the spec itself.
  if (!before && written.length === 0) written.push(["spec"]);
  const entries = entriesOf(after);
  const ownerOf = (orItsParent: boolean) =>
    entries.findLast(({ fieldsV1 }) => written.some((path) => owns(fieldsV1 as FieldSet, path, orItsParent)));
  // An empty field set can mean an atomic value, such as a nodeSelector, or a map whose keys others now own. So it is tried second.
  const writer = ownerOf(false) ?? ownerOf(true);
  // A removed field has no owner, but server-side apply updates its manager's time.
  const stamp = ({ manager, operation, time }: Entry) => [manager, operation, time];
  const earlier = entriesOf(before).map(stamp);
  const restamped = entries.findLast((entry) => !earlier.some((other) => isEqual(other, stamp(entry))));
  return (writer ?? restamped)?.manager ?? unknownAuthor;
}
