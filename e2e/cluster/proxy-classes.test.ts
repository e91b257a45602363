// What a ProxyClass does to proxies. The parts share proxy-classes/scene.ts, and run in this order.
import "./proxy-classes/selection.ts";
import "./proxy-classes/overlay.ts";
import "./proxy-classes/validation.ts";
import "./proxy-classes/metrics.ts";
import "./proxy-classes/static-endpoints.ts";
import "./proxy-classes/restart.ts";
