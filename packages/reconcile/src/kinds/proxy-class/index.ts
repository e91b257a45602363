export { proxyClassKind } from "./kind.ts";
