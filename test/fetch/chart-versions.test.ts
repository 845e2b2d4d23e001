import { expect, test } from "vitest";
import { newestIn } from "../../src/fetch/charts/versions.ts";

const VERSIONS = ["1.2.0", "v1.10.0", "1.9.0", "2.0.0-rc.1", "latest", "1.2.5"];

test.each([
  [undefined, "v1.10.0"],
  ["1.10.0", "v1.10.0"],
  [">= 1.2, < 1.10", "1.9.0"],
  ["1.x.x", "v1.10.0"],
  ["~1.2", "1.2.5"],
  ["^1, !=1.10.0", "1.9.0"],
  [">=1.0.0-0", "2.0.0-rc.1"],
])("Helm's constraint %s takes %s", (constraint, expected) => {
  expect(newestIn(VERSIONS, constraint, "the chart")).toBe(expected);
});
