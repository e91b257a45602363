// Services on an egress ProxyGroup. The parts share ha-egress/scene.ts, and run in this order.
import "./ha-egress/traffic.ts";
import "./ha-egress/bad-input.ts";
import "./ha-egress/mode-changes.ts";
import "./ha-egress/restarts.ts";
