// Every workload and tailnet host runs this server. It returns the request's body, and says who answered whom.
import { createServer, type RequestListener } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { hostname } from "node:os";
import { buffer } from "node:stream/consumers";

const [server = hostname()] = process.argv.slice(2);
const { TLS_CERT: cert, TLS_KEY: key } = process.env;

const echo: RequestListener = (request, response) => {
  const client = request.socket.remoteAddress;
  buffer(request).then(
    (body) => response.writeHead(200, { server, client }).end(body),
    () => response.destroy(),
  );
};

if (cert) createTlsServer({ cert, key }, echo).listen(8443, "0.0.0.0");
createServer(echo).listen(8080, "0.0.0.0", () => console.log("listening"));

// Process 1 has no default signal handlers.
process.once("SIGTERM", () => process.exit());
