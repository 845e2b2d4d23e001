import { expect, test } from "vitest";
import { proxyFor } from "../../src/cluster/kubeconfig/load.ts";

test.each([
  ["https://api.example.com", "", true],
  ["https://api.example.com", "*", false],
  ["https://api.example.com", "other.test, Example.com", false],
  ["https://api.example.com", "ample.com", true],
  ["https://api.example.com", "*.example.com", false],
  ["https://example.com", ".example.com", true],
  ["https://example.com", "example.com:443", false],
  ["https://example.com:6443", "example.com:443", true],
  ["https://192.0.2.7:6443", "192.0.2.0/24", false],
  ["https://192.0.2.7:6443", "192.0.2.7:6443", false],
  ["https://192.0.2.7", "192.0.2.128/25,.2.7,192.0.2.0/99,192.0.2.0/", true],
  ["https://[2001:db8::1]:6443", "192.0.2.0/24,2001:db8::/32", false],
  ["https://[2001:db8::1]:6443", "[2001:db8::1]:6443", false],
  ["https://127.0.0.1:6443", "", false],
  ["http://example.com", "", false],
])("%s with no_proxy=%s goes through HTTPS_PROXY: %s", (server, exceptions, isProxied) => {
  expect(proxyFor(new URL(server), { HTTPS_PROXY: "proxy.test:3128", no_proxy: exceptions })).toBe(
    isProxied ? "http://proxy.test:3128" : undefined,
  );
});
