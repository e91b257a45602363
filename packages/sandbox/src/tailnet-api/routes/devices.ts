import { hash } from "node:crypto";
import { ApiError } from "../../tailnet/api-error.ts";
import { type Device, isOnline, type Tailnet } from "../../tailnet/tailnet.ts";
import type { Call, Route } from "./route.ts";

function routesOf({ advertisedRoutes }: Device, { unapprovedRoutes }: Tailnet) {
  return {
    advertisedRoutes,
    enabledRoutes: advertisedRoutes.filter((route) => !unapprovedRoutes.has(route)),
  };
}

export function deviceOf({ tailnet: { devices }, params }: Call): Device {
  const device = devices.get(params.id) ?? devices.values().find(({ id }) => id === params.id);
  if (!device) throw new ApiError(404, "no manageable device matching this ID found");
  return device;
}

function render(device: Device, { tailnet, query }: Call): Record<string, unknown> {
  const { nodeId, id, name, hostname, addresses, tags, created, clientVersion, isEphemeral, isExternal } =
    device;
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
    isExternal,
    blocksIncomingConnections: false,
    machineKey: publicKey("mkey"),
    nodeKey: publicKey("nodekey"),
    tailnetLockKey: publicKey("nlpub"),
    tailnetLockError: "",
    ...(isExternal && { clientVersion: "", created: "", machineKey: "", tags: undefined }),
    ...(query.get("fields") === "all" && { ...routesOf(device, tailnet), sshEnabled: false }),
  };
}

export const deviceRoutes: Route[] = [
  {
    name: "listDevices",
    method: "GET",
    path: "/tailnet/:tailnet/devices",
    scopes: ["devices:core:read"],
    handle(call) {
      const { tailnet, query } = call;
      const filters = [...query].filter(([field]) => field !== "fields");
      const devices = [...tailnet.devices.values()]
        .map((device) => render(device, call))
        .filter((device) =>
          filters.every(([field, value]) => [device[field]].flat().map(String).includes(value)),
        );
      return { devices };
    },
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
    handle(call) {
      const device = deviceOf(call);
      if (device.isExternal) throw new ApiError(501, "cannot delete devices outside of your tailnet");
      call.tailnet.devices.delete(device.nodeId);
      return undefined;
    },
  },
  {
    name: "getDeviceRoutes",
    method: "GET",
    path: "/device/:id/routes",
    scopes: ["devices:routes:read"],
    handle: (call) => routesOf(deviceOf(call), call.tailnet),
  },
];
