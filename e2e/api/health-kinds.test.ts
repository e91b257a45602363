// The health of each kind but Services. The parts share health-kinds/scene.ts, and run in this order.
import "./health-kinds/ingresses.ts";
import "./health-kinds/connectors.ts";
import "./health-kinds/other-kinds.ts";
import "./health-kinds/cluster-wide.ts";
