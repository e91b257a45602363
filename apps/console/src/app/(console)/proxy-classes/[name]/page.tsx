import { namedRoute } from "@/app/named-route.tsx";
import { ClassPage } from "@/proxy-classes/class-page.tsx";

export { generateMetadata } from "@/app/named-route.tsx";

export default namedRoute(ClassPage);
