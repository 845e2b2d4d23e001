import fc from "fast-check";
import { expect, test } from "vitest";
import { formatReference, parseReference } from "../../src/fetch/oci/reference.ts";
import { AddonctlError } from "../../src/model/errors.ts";

const digest = `sha256:${"a".repeat(64)}`;

test.each([
  [
    "oci://registry.example.com/team/catalog:v1",
    { host: "registry.example.com", repository: "team/catalog", tag: "v1" },
  ],
  [`oci://Registry:5000/catalog@${digest}`, { host: "registry:5000", repository: "catalog", digest }],
  ["oci://[::1]:5000/catalog", { host: "[::1]:5000", repository: "catalog" }],
  [`localhost/a__b/c--d:1@${digest}`, { host: "localhost", repository: "a__b/c--d", tag: "1", digest }],
  ["nginx:1.27", { host: "docker.io", repository: "library/nginx", tag: "1.27" }],
  ["calico/node", { host: "docker.io", repository: "calico/node" }],
  ["index.docker.io/nginx", { host: "docker.io", repository: "library/nginx" }],
])("reads %s", (text, reference) => {
  expect(parseReference(text)).toEqual(reference);
});

test.each([
  ["oci://example.com", "it names no repository"],
  ["oci://example.com:99999/catalog", "the host is not valid"],
  ["oci://example.com/Catalog", "lower-case letters"],
  ["oci://example.com/a/../b", "lower-case letters"],
  ["oci://example.com/catalog:1.0.0+build", "a tag takes"],
  ["oci://example.com/catalog:", "a tag takes"],
  ["oci://example.com/catalog@sha256:abc", "a digest is"],
])("refuses %s", (text, problem) => {
  expect(() => parseReference(text)).toThrow(problem);
});

test("does not repeat a password", () => {
  expect(() => parseReference("oci://me:hunter2@example.com/catalog")).toThrow(
    `"oci://example.com/catalog" is not an OCI reference: credentials belong in Docker's credential file`,
  );
});

test("any text is refused clearly, or gives a reference that survives printing and stays in its repository", () => {
  const piece = fc.constantFrom(
    "oci://",
    "a",
    "B",
    "0",
    "example.com",
    ":5000",
    "/",
    "/",
    "/b",
    ":",
    `@${digest}`,
    ...".-_@?#%\\ \n[]",
  );
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: piece, maxLength: 8 }));
  let accepted = 0;
  const holds = (each) => {
    let reference: ReturnType<typeof parseReference>;
    try {
      reference = parseReference(each);
    } catch (error) {
      return void expect(error).toBeInstanceOf(AddonctlError);
    }
    accepted++;
    expect(parseReference(`oci://${formatReference(reference)}`)).toEqual(reference);
    const path = `/v2/${reference.repository}/manifests/${reference.digest ?? reference.tag}`;
    expect(new URL(`https://${reference.host}${path}`)).toMatchObject({ pathname: path, username: "", search: "" });
  };
  fc.assert(fc.property(text, holds), { seed: 1, numRuns: 10_000 });
  expect(accepted).toBeGreaterThan(100);
});
