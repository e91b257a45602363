import { isIPv4 } from "node:net";
import { pickBy } from "es-toolkit";
import { z } from "zod";
import { ApiError } from "../../tailnet/api-error.ts";
import type { TailscaleService } from "../../tailnet/tailnet.ts";
import { deviceOf } from "./devices.ts";
import { assertTagsPermitted, type Call, parseBody, type Route } from "./route.ts";

const collection = "/tailnet/:tailnet/{vip-}?services";
const hosts = "/tailnet/:tailnet/services/:name";
const hostScopes = ["services", "devices:core"];

const strings = z
  .array(z.string())
  .nullish()
  .transform((list) => list ?? []);

const serviceRequest = z.object({
  name: z.string().regex(/^svc:[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/i, "must be svc: and a DNS label"),
  addrs: strings,
  ports: strings,
  tags: strings,
  comment: z.string().optional(),
  displayName: z.string().optional(),
  annotations: z.record(z.string(), z.string()).optional(),
});

const badRequest = (message: string) => new ApiError(400, message);

function checkPorts(ports: string[]): void {
  if (ports.length === 0)
    throw badRequest('ports are empty, use "do-not-validate" to opt out of port validation');
  const invalid = ports.find((port) => !/^(do-not-validate|tcp:\d{1,5})$/.test(port));
  if (invalid !== undefined) throw badRequest(`invalid port "${invalid}"`);
}

function checkAddresses(addrs: string[], existing: TailscaleService | undefined): void {
  if (existing) {
    if (addrs.length !== 2) throw badRequest("when updating a service, addrs must contain 2 elements");
    if (!isIPv4(addrs[0] ?? "") || addrs[1] !== existing.addrs[1]) {
      throw badRequest("when updating a service, only the IPv4 address may change");
    }
  } else if (addrs.length > 1 || !addrs.every(isIPv4)) {
    throw badRequest("when creating a new service, addrs must be empty or contain 1 IPv4 address");
  }
}

function getService({ tailnet, params: { name } }: Call): TailscaleService {
  if (!tailnet.services.has(name) && tailnet.isNameOfDevice(name))
    throw badRequest("name exists but is not a service");
  return tailnet.serviceNamed(name);
}

function putService(call: Call): TailscaleService {
  const { tailnet, params } = call;
  const { name, addrs, ports, ...optional } = parseBody(serviceRequest, call.body);
  const existing = tailnet.services.get(params.name);
  const isRename = name !== params.name;
  if (isRename && !existing) throw badRequest("the name in the body must match the name in the path");
  checkAddresses(addrs, existing);
  checkPorts(ports);
  assertTagsPermitted(call, optional.tags);
  if (isRename && tailnet.services.has(name)) throw new ApiError(409, "conflict");
  if ((isRename || !existing) && tailnet.isNameOfDevice(name))
    throw new ApiError(409, "name is in use but is not a service");
  if (isRename) tailnet.deleteService(params.name);
  const nonEmpty = pickBy(optional, (value) => Object.keys(value ?? {}).length > 0);
  return tailnet.addService({ name, addrs, ports, ...nonEmpty });
}

function approvalOf(call: Call) {
  const { name } = call.tailnet.serviceNamed(call.params.name);
  const level = call.tailnet.approvalOf(name, deviceOf(call));
  return { approved: level !== "not-approved", autoApproved: level === "approved:auto" };
}

export const serviceRoutes: Route[] = [
  {
    name: "listServices",
    method: "GET",
    path: collection,
    scopes: ["services:read"],
    handle: ({ tailnet }) => ({ vipServices: [...tailnet.services.values()] }),
  },
  {
    name: "getService",
    method: "GET",
    path: `${collection}/:name`,
    scopes: ["services:read"],
    handle: getService,
  },
  {
    name: "putService",
    method: "PUT",
    path: `${collection}/:name`,
    scopes: ["services"],
    handle: putService,
  },
  {
    name: "deleteService",
    method: "DELETE",
    path: `${collection}/:name`,
    scopes: ["services"],
    handle: ({ tailnet, params }) => void tailnet.deleteService(tailnet.serviceNamed(params.name).name),
  },
  {
    name: "listHosts",
    method: "GET",
    path: `${hosts}/devices`,
    scopes: hostScopes,
    handle({ tailnet, params }) {
      const { name } = tailnet.serviceNamed(params.name);
      const listed = tailnet.hostsOf(name).map((device) => ({
        [tailnet.quirks.hostIdField]: device.nodeId,
        approvalLevel: tailnet.approvalOf(name, device),
        configured: "ready",
      }));
      return listed.length > 0 ? { hosts: listed } : {};
    },
  },
  {
    name: "getApproval",
    method: "GET",
    path: `${hosts}/device/:id/approved`,
    scopes: hostScopes,
    handle: approvalOf,
  },
  {
    name: "setApproval",
    method: "POST",
    path: `${hosts}/device/:id/approved`,
    scopes: hostScopes,
    handle(call) {
      const { approved } = parseBody(z.object({ approved: z.boolean() }), call.body);
      const { name } = call.tailnet.serviceNamed(call.params.name);
      call.tailnet.approve(name, deviceOf(call).nodeId, approved);
      return approvalOf(call);
    },
  },
];
