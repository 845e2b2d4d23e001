import { expect, test } from "vitest";
import { addonctl } from "../support/command.ts";
import { writeCatalog } from "../support/files.ts";

const catalog = writeCatalog({
  widget: {
    description: "Runs\nwidgets",
    releases: [
      { version: "1.0.0", kubernetes: "1.33 - 1.34", evidence: { kind: "tested" } },
      {
        version: "2.0.0",
        kubernetes: "1.34 - 1.35",
        upgradesFrom: ">=1.0.0",
        requires: [{ addon: "gears", version: "1" }],
      },
      { version: "2.1.0", kubernetes: "1.35", withdrawn: "loses data" },
    ],
  },
  gears: { releases: [{ version: "1.0.0", provides: ["example.com/v1/Sprocket"] }, { version: "2.0.0-rc.1" }] },
});
const run = (...args) => addonctl(["catalog", ...args, "--catalog", catalog]);

test("search lists what a plan would install, and looks in APIs too", async () => {
  expect((await run("search")).stdout).toBe(`NAME    NEWEST  KUBERNETES   DESCRIPTION
gears   1.0.0   any
widget  2.0.0   1.34 - 1.35  Runs widgets
`);
  expect((await run("search", "SPROCKET", "-o", "json")).json()).toEqual({
    packages: [{ name: "gears", version: "1.0.0", catalog }],
  });
});

test("show has the matrix of releases and Kubernetes versions", async () => {
  expect((await run("show", "widget")).stdout).toBe(`Name:             widget
Description:      Runs widgets
Catalog:          ${catalog}
Default channel:  stable
Newest:           2.0.0
Requires:         gears 1

VERSION  1.33  1.34  1.35  1.36  EVIDENCE  CHANNELS  UPGRADES FROM
2.1.0    -     -     yes   -               stable    withdrawn: loses data
2.0.0    -     yes   yes   -               stable    >=1.0.0
1.0.0    yes   yes   -     -     tested    stable
`);
  const { matrix } = (await run("show", "widget", "-o", "json")).json();
  expect(matrix[1]).toEqual({ kubernetes: "1.34", versions: ["2.0.0", "1.0.0"] });
});

test("show suggests the name that was meant", async () => {
  expect(await run("show", "widgit")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "widget"?'),
  });
});
