// Joins standard input and output to a Streamable HTTP server, with the official transports and nothing between them.
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";

const [host, server] = [new StdioServerTransport(), new StreamableHTTPClientTransport(new URL(process.argv[2]))];
host.onmessage = (message) => server.send(message);
server.onmessage = (message) => host.send(message);
await Promise.all([server.start(), host.start()]);
