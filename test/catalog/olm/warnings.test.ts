import { expect, test } from "vitest";
import { addonctl, succeeded } from "../../support/command.ts";
import { writeCatalog, writeTree } from "../../support/files.ts";
import { olmPackage, property } from "../../support/olm.ts";

/** Its skipRange draws a warning. */
const odd = (name, ...properties) => olmPackage(name, { "1.0.0": { skipRange: "^0.9", properties } });
const operators = writeTree({
  "wanted.yaml": odd("wanted", property("olm.package.required", { packageName: "needed", versionRange: ">=1.0.0" })),
  "needed.yaml": odd("needed"),
  "other.yaml": odd("other"),
  "broken.yaml": olmPackage("broken").slice(0, 1),
  "retired/package.yaml": "packageName: retired\n",
  "template.yaml": { schema: "olm.template.basic" },
});
const native = writeCatalog({
  unreadable: { releases: [{ version: "one" }] },
  later: { releases: [{ version: "1.0.0" }, { version: "2.0.0", fromTheFuture: true }] },
});
const catalogs = ["--catalog", operators, "--catalog", native, "--offline"];

test("a plan warns of the catalog as a whole and of the packages that it uses, and a search of all", async () => {
  const planned = await addonctl(["plan", "wanted", "--kube-version", "1.34", "-o", "json", ...catalogs]);
  expect(succeeded(planned).json().spec.warnings).toEqual([
    expect.stringContaining("template.yaml: documents of the schema olm.template.basic are passed over."),
    expect.stringMatching(/^In the package needed, the skipRange/),
    expect.stringMatching(/^In the package wanted, the skipRange/),
  ]);
  const { stderr } = await addonctl(["catalog", "search", ...catalogs]);
  for (const name of ["other", "broken", "retired", "unreadable", "later"]) expect(stderr).toContain(`package ${name}`);
});
