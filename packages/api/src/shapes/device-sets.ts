// Each kind of device set, such as Connector, has routes and fields that are named after its list, such as `connectors`.

import { deviceSetKinds, type RowsByKind } from "@taildeck/observer";
import { upperFirst } from "es-toolkit";

export type DeviceSetKind = (typeof deviceSetKinds)[number];

export type RowOf<Kind extends DeviceSetKind> = RowsByKind[Kind["name"]]["rows"][number];

/** The name of a kind's field, such as `brokenConnectors` for the prefix `broken`. */
export type FieldName<
  Prefix extends string,
  Kind extends DeviceSetKind,
> = `${Prefix}${Capitalize<Kind["listName"]>}`;

/** Makes an object with one field for each kind of device set. */
export function fieldPerDeviceSet<Prefix extends string, Value>(
  prefix: Prefix,
  makeValue: (kind: DeviceSetKind) => Value,
) {
  const fields = deviceSetKinds.map((kind) => [prefix + upperFirst(kind.listName), makeValue(kind)]);
  return Object.fromEntries(fields) as Record<FieldName<Prefix, DeviceSetKind>, Value>;
}
