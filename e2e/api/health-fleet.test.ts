// One fleet, as the API and the manual's commands show it. The parts share health-fleet/scene.ts, and run in this order.
import "./health-fleet/lists.ts";
import "./health-fleet/one-namespace.ts";
import "./health-fleet/tailnet-readings.ts";
import "./health-fleet/status-command.ts";
import "./health-fleet/takeover-command.ts";
import "./health-fleet/upgrade.ts";
import "./health-fleet/preview-command.ts";
import "./health-fleet/cluster-away.ts";
import "./health-fleet/official-operator.ts";
