import { expect, test } from "vitest";
import { declaring } from "../../../support/files.ts";
import { releases } from "../../../support/live.ts";
import { configMap } from "../../../support/objects.ts";
import { live } from "../shared.ts";

test("an add-on whose catalog is forgotten does not pass for up to date, and -f names that catalog to any command", async () => {
  live.publish({ stray: releases([configMap("c")], [configMap("d")]) });
  await live.run(0, "apply stray@1.0.0");
  await live.run(0, "apply stray@*");
  const said = async (words, ...more) => {
    const { stdout, stderr } = await live.sandbox.addonctl([...words.split(" "), ...more]);
    return stdout + stderr;
  };
  const warning = `stray is in none of the catalogs at hand, so its newer releases are unknown. It came from ${live.catalog}.`;
  for (const words of ["status", "plan --latest", "apply stray --latest --yes"])
    expect(await said(words)).toContain(warning);
  expect(await said("plan stray@2.0.0")).toContain("stray is at 1.0.0, and is in no catalog");

  const file = declaring({ source: live.catalog });
  expect(await said("status", ...file)).toMatch(/^stray +1\.0\.0 .* 2\.0\.0$/m);
  expect(await said("why stray", ...file)).toContain("2.0.0");
  expect(await said("scan", ...declaring({ source: "absent" }))).toContain('absent" does not exist');
});
