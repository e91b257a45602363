// The API as a server: who gets in, what it tells Prometheus, and how it fails. The parts share server/scene.ts.
import "./server/access.ts";
import "./server/sessions.ts";
import "./server/oidc.ts";
import "./server/limits.ts";
import "./server/metrics.ts";
import "./server/outages.ts";
import "./server/process.ts";
