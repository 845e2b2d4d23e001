import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:http2";
import { createConnection } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import { runtimeIn } from "../../src/sandbox/directory.ts";
import { addonctl, commandPath, succeeded } from "../support/command.ts";
import { serveCatalog } from "../support/controller.ts";
import { environmentWith } from "../support/environment.ts";
import { writeTree } from "../support/files.ts";
import { releases, useCluster } from "../support/live.ts";
import { configMap } from "../support/objects.ts";

describe("a cache", async () => {
  const served = {
    download: await serveCatalog({ web: releases([configMap("a", { a: randomBytes(2 ** 17).toString("hex") })]) }),
    unpacking: await serveCatalog({ web: releases([configMap("a", { a: "a".repeat(2 ** 18) })]) }),
  };
  afterAll(() => Object.values(served).map(({ stop }) => stop()));
  const planFrom = ({ document }) => ["plan", "web", "--kube-version", "1.34", "--catalog", document.spec.source];

  test.each(Object.keys(served))("that fills up in the %s is named as the cause", async (stage) => {
    const env = environmentWith({ XDG_CACHE_HOME: writeTree() });
    // A limit on the size of files stands in for a full disk.
    const limited = [
      "-c",
      'ulimit -f 64 && exec "$@"',
      "sh",
      process.execPath,
      commandPath,
      ...planFrom(served[stage]),
    ];
    const { stderr } = await promisify(execFile)("sh", limited, { env }).catch((error) => error);
    expect(stderr).toBe(`Error: Cannot write to the cache in ${env.XDG_CACHE_HOME}/addonctl: there is no room left.
  → Make room there, or set XDG_CACHE_HOME to another directory.\n`);
    succeeded(await addonctl(planFrom(served[stage]), { env }));
  });

  test("that cannot be made is named as the cause", async () => {
    const env = { XDG_CACHE_HOME: join(writeTree({ file: "" }), "file") };
    expect((await addonctl(planFrom(served.download), { env })).stderr).toMatch(
      /^Error: Cannot write to the cache in .*: a file is in the way\.\n {2}→ Make it writable, or set XDG_CACHE_HOME/,
    );
  });
});

describe("a full etcd", () => {
  const live = useCluster();

  /** Raises or disarms the NOSPACE alarm of the sandbox's etcd, which etcd itself raises at its quota. */
  async function setAlarm(isRaised) {
    const socket = runtimeIn(live.sandbox.directory, "etcd-client:0");
    const session = connect("http://etcd", { createConnection: () => createConnection(socket) });
    const call = session.request({
      ":method": "POST",
      ":path": "/etcdserverpb.Maintenance/Alarm",
      "content-type": "application/grpc",
    });
    // One gRPC frame with AlarmRequest{action, memberID: 1, alarm: NOSPACE}.
    call.end(Buffer.from([0, 0, 0, 0, 6, 8, isRaised ? 1 : 2, 16, 1, 24, 1])).resume();
    const [trailers] = await once(call, "trailers");
    session.close();
    expect(trailers["grpc-status"]).toBe("0");
  }

  test("is named at the first write, which is not tried again", async () => {
    live.publish({ web: releases([configMap("a")], [configMap("b")]) });
    await live.run(0, "apply web@1");
    await setAlarm(true);
    try {
      expect((await live.run(1, "apply web@2")).stderr).toMatch(/etcd is full.*\n.*disarm its NOSPACE alarm/);
      expect(live.proxy.writes()).toHaveLength(1);
    } finally {
      await setAlarm(false);
    }
    await live.run(0, "apply web@2");
  });
});
