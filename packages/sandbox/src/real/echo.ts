// What every workload runs in the node's real mode. It returns the request's body, and says who answered whom.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const [server = "", port] = process.argv.slice(2);

createServer((request, response) => {
  const client = request.socket.remoteAddress;
  buffer(request).then(
    (body) => response.writeHead(200, { server, client }).end(body),
    () => response.destroy(),
  );
}).listen(Number(port), "0.0.0.0", () => console.log("listening"));

// Process 1 has no default handlers.
process.once("SIGTERM", () => process.exit());
