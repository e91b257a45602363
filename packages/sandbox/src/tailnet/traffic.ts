export type RouteName =
  | "token"
  | "tokenExchange"
  | "createKey"
  | "listKeys"
  | "deleteKey"
  | "listDevices"
  | "getDevice"
  | "deleteDevice"
  | "getDeviceRoutes"
  | "listServices"
  | "getService"
  | "putService"
  | "deleteService"
  | "listHosts"
  | "getApproval"
  | "setApproval"
  | "getSettings";

export interface LoggedRequest {
  route: RouteName;
  method: string;
  path: string;
  clientId: string;
  userAgent?: string;
  /** The JSON that was sent; never a token request's form. */
  body?: unknown;
  /** Epoch milliseconds. */
  at: number;
  /** Absent until it is answered. */
  status?: number;
}

export interface Fault {
  /** The default is every route. */
  route?: RouteName | RouteName[];
  /** Narrows the fault to paths that contain this, such as `svc:web`. */
  pathIncludes?: string;
  /** How many requests it hits. The default is all, until it is lifted. */
  times?: number;
  /** The default is 500. */
  status?: number;
  /** A string is sent as plain text. The default is the API's generic message for the status. */
  body?: string | object;
  retryAfterSeconds?: number;
  /** Holds the request until the fault is lifted, then serves it if the caller still waits. */
  hang?: boolean;
  /** Carries the request out and then fails, as when a reply is lost. */
  afterEffect?: boolean;
}

export type ActiveFault = Fault & { times: number; lifted: Promise<void> };

export function isWrite({ method, route }: LoggedRequest): boolean {
  return method !== "GET" && route !== "token" && route !== "tokenExchange";
}

export class Faults {
  readonly #active = new Set<ActiveFault>();

  /** Returns a function that lifts it. */
  add(fault: Fault): () => void {
    const { promise, resolve } = Promise.withResolvers<void>();
    const active = { times: Number.POSITIVE_INFINITY, ...fault, lifted: promise };
    this.#active.add(active);
    return () => {
      this.#active.delete(active);
      resolve();
    };
  }

  /** Returns the oldest fault that applies, and counts the request against its `times`. */
  take({ route, path }: LoggedRequest): ActiveFault | undefined {
    const fault = this.#active
      .values()
      .find(
        (fault) =>
          fault.times > 0 &&
          [fault.route ?? route].flat().includes(route) &&
          path.includes(fault.pathIncludes ?? ""),
      );
    if (fault) fault.times--;
    return fault;
  }
}
