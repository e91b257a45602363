export type { AuditEntry, HiddenEntries } from "./audit.ts";
export type { Span, Uptime } from "./history.ts";
export type { LiveEvent } from "./live.ts";
export type { Overview, Versions } from "./overview.ts";
export * from "./proxy-class.ts";
export type { SearchResult } from "./search.ts";
export type { ListedSession, Session } from "./session.ts";
