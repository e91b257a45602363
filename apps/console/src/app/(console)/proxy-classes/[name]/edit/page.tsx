import { namedRoute } from "@/app/named-route.tsx";
import { EditClassPage } from "@/proxy-classes/edit-page.tsx";

export { generateMetadata } from "@/app/named-route.tsx";

export default namedRoute(EditClassPage);
