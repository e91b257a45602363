// Services on an ingress ProxyGroup. The parts share ha-services/scene.ts, and run in this order.
import "./ha-services/publishing.ts";
import "./ha-services/leaving.ts";
import "./ha-services/contested-names.ts";
import "./ha-services/trouble.ts";
import "./ha-services/crowds.ts";
