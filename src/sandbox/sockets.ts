import { randomInt } from "node:crypto";
import { createServer, type ListenOptions, type Server } from "node:net";
import { setTimeout } from "node:timers/promises";
import { digestOf } from "../model/digest.ts";

function listenIfFree(options: ListenOptions): Promise<Server | undefined> {
  return new Promise((resolve, reject) => {
    const server = createServer();
    server.on("error", (error: NodeJS.ErrnoException) =>
      error.code === "EADDRINUSE" ? resolve(undefined) : reject(error),
    );
    server.listen(options, () => resolve(server));
  });
}

/** Below the range that Linux gives to outgoing connections, which could take the port while the server restarts. */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 30_000);
  const server = await listenIfFree({ host: "127.0.0.1", port });
  if (!server) return freePort();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** One command at a time for each sandbox. The lock is an abstract socket, which the kernel frees after a kill. */
export async function exclusively<T>(directory: string, action: () => Promise<T>): Promise<T> {
  for (;;) {
    const lock = await listenIfFree({ path: `\0addonctl-sandbox-${digestOf(directory)}` });
    if (lock) return action().finally(() => lock.close());
    await setTimeout(100);
  }
}
