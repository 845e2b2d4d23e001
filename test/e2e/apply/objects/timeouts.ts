import { describe, expect, test } from "vitest";
import { addonDocument } from "../../../support/files.ts";
import { deployment, images } from "../../../support/objects.ts";
import { app, live } from "../shared.ts";

describe("a package's timeout", () => {
  test("bounds its steps, unless the release, --timeout or the Addon has one", async () => {
    const objects = [deployment("app", { image: images.unpullable })];
    live.publish({
      slow: {
        timeout: "1s",
        releases: [
          { version: "1.0.0", objects },
          { version: "2.0.0", timeout: "1.2s", objects },
        ],
      },
    });
    const waited = async (...args) => /not healthy within (\S+)/.exec((await live.run(1, ...args)).stderr)?.[1];
    expect(await waited("apply slow@1.0.0")).toBe("1s");
    expect(await waited("apply slow@2.0.0")).toBe("1.2s");
    expect(await waited("apply slow@2.0.0 --timeout 800ms")).toBe("0.8s");
    expect(await waited("apply --timeout 800ms -f", live.file(addonDocument("slow", { timeout: "600ms" })))).toBe(
      "0.6s",
    );
  });

  test("bounds a rollback, which has no catalog", async () => {
    const broken = [deployment("app", { image: images.unpullable })];
    live.publish({
      back: {
        timeout: "1s",
        releases: [
          { version: "1.0.0", objects: broken },
          { version: "2.0.0", objects: [app(2)] },
        ],
      },
    });
    await live.run(0, "apply back@1.0.0 --no-wait --timeout 60s");
    expect((await live.steps("back@2.0.0"))[0].restarts).toEqual({
      basis: "rendered",
      workloads: ["Deployment back/app"],
    });
    await live.run(0, "apply back@2.0.0 --timeout 60s");
    expect((await live.run(5, "rollback back --no-rollback")).stderr).toContain("not healthy within 1s");
  });
});
