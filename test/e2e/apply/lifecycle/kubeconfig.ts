import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect as dial } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../../../../src/cluster/cluster.ts";
import { loadProfile } from "../../../../src/cluster/kubeconfig/load.ts";
import { writeTree } from "../../../support/files.ts";
import { live } from "../shared.ts";

const sandbox = () => loadProfile({ kubeconfig: live.sandbox.kubeconfig });
const contextOf = (cluster, user) => ({
  "current-context": "here",
  contexts: [{ name: "here", context: { cluster: "c", user: "u" } }],
  clusters: [{ name: "c", cluster: { ...sandbox().cluster, ...cluster } }],
  users: user && [{ name: "u", user }],
});
const kubeconfigOf = (cluster, user, files = {}) =>
  join(writeTree({ config: contextOf(cluster, user), ...files }), "config");

async function open(kubeconfig = undefined) {
  const cluster = await connect({ kubeconfig });
  onTestFinished(() => cluster.close());
  return cluster;
}

async function whoAmI(cluster) {
  const body = { apiVersion: "authentication.k8s.io/v1", kind: "SelfSubjectReview" };
  const path = `/apis/${body.apiVersion}/selfsubjectreviews`;
  return (await cluster.request(path, { method: "POST", body })).status.userInfo;
}

/** A plugin beside its kubeconfig, which notes what it was told each time. `script` sets `token`. */
function withPlugin(script, settings = {}, cluster = {}) {
  const exec = { apiVersion: "client.authentication.k8s.io/v1", command: "./plugin", ...settings };
  const plugin = `#!/bin/sh\ncd "$(dirname "$0")"; printf '%s\\n' "$KUBERNETES_EXEC_INFO" >> asked\n${script}
echo '{"kind":"ExecCredential","status":{"token":"'$token'"}}'\n`;
  const kubeconfig = kubeconfigOf(cluster, { exec }, { plugin });
  chmodSync(join(dirname(kubeconfig), "plugin"), 0o755);
  const asked = () =>
    readFileSync(join(dirname(kubeconfig), "asked"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { kubeconfig, asked };
}

describe("a kubeconfig", () => {
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.useRealTimers();
  });

  test("acts as its user, uid, groups and extras, and lends none of them to an add-on's service account", async () => {
    const as = { as: "jo", "as-uid": "7", "as-groups": ["a", "b"], "as-user-extra": { "example.com/why": ["x", "y"] } };
    const cluster = await open(kubeconfigOf({}, { ...sandbox().user, ...as }));
    expect([await whoAmI(cluster), await whoAmI(cluster.with({ impersonate: "other" }))]).toEqual([
      {
        username: "jo",
        uid: "7",
        groups: ["a", "b", "system:authenticated"],
        extra: { "example.com/why": ["x", "y"] },
      },
      { username: "other", groups: ["system:authenticated"] },
    ]);
  });

  test("is merged from several files, each with its own paths and unfinished entries, and its token file is read again", async () => {
    const { users, ...rest } = contextOf(
      { server: sandbox().cluster.server.replace("https://", "") },
      { tokenFile: "token" },
    );
    const directory = writeTree({
      "a/config": { ...rest, contexts: [...rest.contexts, { name: "unfinished", context: { cluster: "" } }] },
      "b/config": { "current-context": "unfinished", users, clusters: [{ name: "c", cluster: { server: "" } }] },
      "b/token": "expired\n",
      empty: "",
    });
    vi.stubEnv(
      "KUBECONFIG",
      ["absent", "empty", "a/config", "b/config"].map((file) => join(directory, file)).join(delimiter),
    );
    const cluster = await open();
    await expect(whoAmI(cluster)).rejects.toThrow("does not accept your credentials");
    writeFileSync(join(directory, "b/token"), `${sandbox().user.token}\n`);
    expect((await whoAmI(cluster)).username).toBe("admin");
  });

  test("needs no user to trust its cluster, and names a field that is wrong without its value", async () => {
    expect(await (await open(kubeconfigOf({}, undefined))).version()).toMatch(/^v1\./);
    await expect(open(kubeconfigOf({}, { token: ["sesame"] }))).rejects.toThrow(
      /config: not a usable kubeconfig: users\[name=u\].user.token is missing or wrong$/,
    );
  });

  test("goes through HTTPS_PROXY, and checks the certificate against tls-server-name", async () => {
    const { port } = new URL(sandbox().cluster.server);
    const tunnels = [];
    const proxy = createServer().on("connect", ({ url, headers }, client) => {
      if (headers["proxy-authorization"] !== `Basic ${btoa("me:sesame")}`) return client.end("HTTP/1.1 407 No\r\n\r\n");
      tunnels.push(url);
      const upstream = dial(Number(port), "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
      for (const [from, to] of [
        [client, upstream],
        [upstream, client],
      ])
        from.on("error", () => to.destroy()).pipe(to);
    });
    await new Promise((resolve) => proxy.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void proxy.close());
    const address = `127.0.0.1:${proxy.address().port}`;
    vi.stubEnv("NO_PROXY", "10.0.0.0/8");
    const behind = (password, more) => {
      vi.stubEnv("HTTPS_PROXY", `http://me:${password}@${address}`);
      return open(kubeconfigOf({ server: "https://cluster.invalid", ...more }, sandbox().user));
    };
    const cluster = await behind("sesame", { "tls-server-name": "kubernetes" });
    await cluster.version();
    expect([(await whoAmI(cluster)).username, tunnels]).toEqual(["admin", ["cluster.invalid:443"]]);
    await expect((await behind("sesame")).version()).rejects.toThrow("does not match certificate");
    await expect((await behind("wrong")).version()).rejects.toThrow(`through the proxy ${address}: Bad response: 407`);
  });

  test("asks its plugin once more when a token is refused, tells it of the cluster, and keeps a token with no end", async () => {
    const extensions = [{ name: "client.authentication.k8s.io/exec", extension: { audience: "us" } }];
    const script = `[ "$(wc -l < asked)" -gt 1 ] && token=${sandbox().user.token} || token=expired`;
    const { kubeconfig, asked } = withPlugin(
      script,
      { provideClusterInfo: true, interactiveMode: "Never" },
      { extensions },
    );
    const cluster = await open(kubeconfig);
    await Promise.all(Array.from({ length: 10 }, () => whoAmI(cluster)));
    vi.setSystemTime(Date.now() + 3_600_000);
    await whoAmI(cluster);
    const { server, "certificate-authority": authority } = sandbox().cluster;
    const told = {
      server,
      "certificate-authority-data": readFileSync(authority, "base64"),
      config: { audience: "us" },
    };
    expect(asked().map(({ spec }) => spec)).toEqual(Array(2).fill({ interactive: false, cluster: told }));
  });

  test("shows what its plugin says, and why that cannot run", async () => {
    const failing = withPlugin("echo Enter the code ABCD >&2; exit 3");
    expect((await live.run(1, "history --kubeconfig", failing.kubeconfig)).stderr).toMatch(
      /^Enter the code ABCD\n.*plugin ended with status 3/,
    );
    const always = withPlugin("", { interactiveMode: "Always" });
    expect((await live.run(1, "history --kubeconfig", always.kubeconfig)).stderr).toContain("needs a terminal");
    const absent = await open(withPlugin("", { command: "./absent", installHint: "Install it." }).kubeconfig);
    await expect(absent.version()).rejects.toThrow("absent could not be run (ENOENT). Install it.");
  });
});
