import { hash } from "node:crypto";
import { ApiError } from "../../tailnet/api-error.ts";
import { type Device, isOnline } from "../../tailnet/tailnet.ts";
import type { Call, Route } from "./route.ts";

function deviceOf({ tailnet: { devices }, params }: Call): Device {
  const device = devices.get(params.id) ?? devices.values().find(({ id }) => id === params.id);
  if (!device) throw new ApiError(404, "no manageable device matching this ID found");
  return device;
}

function render(device: Device, { tailnet, query }: Call): object {
  const { nodeId, id, name, hostname, addresses, tags, created, clientVersion, isEphemeral } = device;
  const { advertisedRoutes } = device;
  const enabledRoutes = advertisedRoutes.filter((route) => !tailnet.unapprovedRoutes.has(route));
  const publicKey = (prefix: string) => `${prefix}:${hash("sha256", prefix + nodeId)}`;
  return {
    nodeId,
    id,
    name,
    hostname,
    addresses,
    tags,
    user: "",
    os: "linux",
    connectedToControl: isOnline(device),
    lastSeen: isOnline(device) ? undefined : device.lastSeen,
    clientVersion,
    updateAvailable: false,
    created,
    expires: "0001-01-01T00:00:00Z",
    keyExpiryDisabled: true,
    authorized: true,
    isEphemeral,
    isExternal: false,
    blocksIncomingConnections: false,
    machineKey: publicKey("mkey"),
    nodeKey: publicKey("nodekey"),
    tailnetLockKey: publicKey("nlpub"),
    tailnetLockError: "",
    ...(query.get("fields") === "all" && { advertisedRoutes, enabledRoutes, sshEnabled: false }),
  };
}

export const deviceRoutes: Route[] = [
  {
    name: "listDevices",
    method: "GET",
    path: "/tailnet/:tailnet/devices",
    scopes: ["devices:core:read"],
    handle: (call) => ({ devices: [...call.tailnet.devices.values()].map((device) => render(device, call)) }),
  },
  {
    name: "getDevice",
    method: "GET",
    path: "/device/:id",
    scopes: ["devices:core:read"],
    handle: (call) => render(deviceOf(call), call),
  },
  {
    name: "deleteDevice",
    method: "DELETE",
    path: "/device/:id",
    scopes: ["devices:core"],
    handle: (call) => void call.tailnet.devices.delete(deviceOf(call).nodeId),
  },
];
