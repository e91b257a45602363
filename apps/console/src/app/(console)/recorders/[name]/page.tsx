import { namedRoute } from "@/app/named-route.tsx";
import { RecorderPage } from "@/recorders/pages.tsx";

export { generateMetadata } from "@/app/named-route.tsx";

export default namedRoute(RecorderPage);
