import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { releases, useCluster } from "../../support/live.ts";
import { configMap, crd, deployment } from "../../support/objects.ts";

const live = useCluster();
const ALL = Boolean(process.env.ADDONCTL_ALL_FAULTS);
const LAG_MS = 100;
const SAMPLE = ["history", "show run-1"];
const OTHERS = [
  "status",
  "snapshot",
  "scan",
  "plan shop@1.0.0 --allow-downgrade --diff",
  "apply shop@3.0.0 --dry-run",
  "remove shop --dry-run",
  "rollback --dry-run",
];

// The other reads lag, so that the refused one fails while the command is still waiting for something else.
test.each(ALL ? [...SAMPLE, ...OTHERS] : SAMPLE)(
  "%s names a refused read, whichever it is",
  { timeout: 1_200_000 },
  async (command) => {
    const release = (tag) => [
      crd("Item"),
      deployment("app", { image: `example.com/app:${tag}` }),
      configMap(`c${tag}`),
    ];
    live.publish({ shop: releases(release(1), release(2), release(3)) });
    await live.run(0, "apply shop@1.0.0");
    await live.run(0, "apply shop@2.0.0");
    const { stdout: whole } = await live.run(0, command);
    const urls = new Set(live.proxy.calls.map(({ url }) => url));
    expect(urls.size).toBeGreaterThan(1);

    for (const refused of urls) {
      live.proxy.meddle = ({ url }) => (url === refused ? 400 : setTimeout(LAG_MS));
      const { status, stdout, stderr } = await live.start(command).finished;
      const story = `${refused}\n${status}\n${stdout}\n${stderr}`;
      expect(stderr, story).not.toMatch(/a bug in addonctl|^ {4}at /m);
      if (status !== 0 || stdout !== whole) expect.soft(stdout + stderr, story).toContain("injected 400");
    }
  },
);
