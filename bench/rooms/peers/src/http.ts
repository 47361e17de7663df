import { createServer } from "node:http";

export const HOST = "127.0.0.1";
export const PORT = Number(process.argv[2]);
export const BACKLOG = 4096;

if (!Number.isInteger(PORT)) throw new Error("the first argument must be a port");

/** Answers the driver's check for liveness. Each framework adds its own routes. */
export const server = createServer((request, response) => {
  response.writeHead(request.url === "/healthz" ? 200 : 404).end();
});
