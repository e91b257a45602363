import { serveApi } from "@taildeck/api/server";

export { serveApi as DELETE, serveApi as GET, serveApi as POST, serveApi as PUT };
