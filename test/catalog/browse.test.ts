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

test("show has a row for each series, with its end of life, and each change once", async () => {
  const changes = [{ kind: "breaking", text: "Drops v1beta1.", url: "https://example.com/1.1", since: "1.1.0" }];
  const patches = (series, count, facts) =>
    Array.from({ length: count }, (_, patch) => ({ version: `${series}.${patch}`, kubernetes: "1.34", ...facts }));
  const releases = [
    ...patches("1.0", 30, { endOfLife: true }),
    ...patches("1.1", 3, { endOfLife: "2031-01-31", changes }),
  ];
  const many = Array.from({ length: 50 }, (_, minor) => patches(`2.${minor}`, 1)).flat();
  const own = writeCatalog({ long: { checked: "2001-02-03", releases }, longer: { releases: many } });
  const show = async (name) => (await addonctl(["catalog", "show", name, "--catalog", own])).stdout;
  const shown = await show("long");
  expect(shown).toMatch(/^Checked: +2001-02-03$/m);
  expect(shown).toMatch(/^1\.1\.0 to 1\.1\.2 +yes .* 2031-01-31 +stable\n1\.0\.0 to 1\.0\.29 +yes .* past +stable$/m);
  expect(shown.split("\n\n").at(-1)).toBe(`Breaking changes and required actions:
  Breaking in 1.1.0: Drops v1beta1.
    https://example.com/1.1
`);
  expect(await show("longer")).toMatch(/^2\.0\.0 to 2\.49\.0 +yes /m);
});

test("show suggests the name that was meant", async () => {
  expect(await run("show", "widgit")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "widget"?'),
  });
});
