// Each fault is made, and its verdict read. The parts share health-causes/scene.ts, and run in this order.
import "./health-causes/services.ts";
import "./health-causes/groups.ts";
import "./health-causes/standalone.ts";
import "./health-causes/rare-faults.ts";
import "./health-causes/logins.ts";
import "./health-causes/cluster-wide.ts";
