export type { ApiOptions } from "./api.ts";
export type { PageHandler } from "./http/server.ts";
export { runApi } from "./process.ts";
