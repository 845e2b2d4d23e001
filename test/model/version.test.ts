import { expect, test } from "vitest";
import {
  compareVersions,
  minorOf,
  parseRange,
  rangeOfConstraint,
  satisfies,
  supportsKubernetes,
} from "../../src/model/version.ts";

test.each([
  ["1.30.7", "1.30", true],
  ["v1.2.3", ">=v1.2.0", true],
  ["2.0.0-rc.1", ">=1.9.0", true],
  ["2.0.0-rc.1", "<2.0.0", true],
  ["1.2.0+2", "1.2.0+10", false],
  ["1.2.0+2", "1.2.0", true],
  ["1.2.1", ">= 1.0.0 != 1.2.1", false],
  ["1.2.2", ">=1.0.0 !1.2.1 <2.0.0", true],
  ["1.2.1", "==1.2.1", true],
])("%s in %s is %s", (version, range, expected) => {
  expect(satisfies(version, range)).toBe(expected);
});

test.each(["latest", ">=1.0.0, <2.0.0", "1..2"])("%s is no range", (range) => {
  expect(parseRange(range)).toBeNull();
});

test("build metadata breaks ties, with none lowest", () => {
  expect(["1.2.0+10", "1.10.0", "1.2.0+2", "1.2.0"].sort(compareVersions)).toEqual([
    "1.2.0",
    "1.2.0+2",
    "1.2.0+10",
    "1.10.0",
  ]);
});

test.each(["v1.30.4-eks-a737599", "v1.30.5-gke.1014001", "v1.30.4+k3s1"])("%s is a release of 1.30", (server) => {
  expect([minorOf(server), supportsKubernetes(">=1.30.4 <=1.30", server)]).toEqual(["1.30", true]);
});

test("a Kubernetes version without a patch lies above every patch", () => {
  expect([">=1.30.14", "<=1.30", "<=1.30.14"].map((range) => supportsKubernetes(range, "1.30"))).toEqual([
    true,
    true,
    false,
  ]);
});

test("a chart's kubeVersion may leave out the patch before -0", () => {
  const range = rangeOfConstraint(">= 1.21-0, <1.30-0");
  expect(["1.20", "1.21", "1.29", "1.30"].filter((minor) => supportsKubernetes(range, minor))).toEqual([
    "1.21",
    "1.29",
  ]);
});
