import { expect, test } from "vitest";
import {
  builtinApis,
  builtinSpan,
  isBuiltinNamespaced,
  replacementOf,
  servesBuiltin,
} from "../../src/model/builtin-apis.ts";

test("an API is served from the minor that brought it up to the one that removed it", () => {
  const api = "flowcontrol.apiserver.k8s.io/v1beta3/FlowSchema";
  expect(builtinSpan(api)).toEqual({ introduced: 26, removed: 32 });
  const served = ["1.25", "1.26", "v1.31.4-eks-a737599", "1.32"].map((version) => servesBuiltin(api, version));
  expect(served).toEqual([false, true, true, false]);
  expect(builtinApis("1.31").filter((older) => !builtinApis("1.32").includes(older))).toEqual([
    api,
    "flowcontrol.apiserver.k8s.io/v1beta3/PriorityLevelConfiguration",
  ]);
});

test("an API that is off by default is not built in, yet has a scope", () => {
  const type = { apiVersion: "certificates.k8s.io/v1alpha1", kind: "ClusterTrustBundle" };
  expect(servesBuiltin(`${type.apiVersion}/${type.kind}`, "1.33")).toBeUndefined();
  expect(isBuiltinNamespaced(type)).toBe(false);
});

test("a scope goes by group and kind", () => {
  expect(isBuiltinNamespaced({ apiVersion: "v1", kind: "Service" })).toBe(true);
  expect(isBuiltinNamespaced({ apiVersion: "serving.knative.dev/v1", kind: "Service" })).toBeUndefined();
});

test.each([
  ["flowcontrol.apiserver.k8s.io/v1beta3/FlowSchema", "1.31", "flowcontrol.apiserver.k8s.io/v1/FlowSchema"],
  ["flowcontrol.apiserver.k8s.io/v1beta2/FlowSchema", "1.27", "flowcontrol.apiserver.k8s.io/v1beta3/FlowSchema"],
  ["flowcontrol.apiserver.k8s.io/v1beta1/FlowSchema", "1.33", "flowcontrol.apiserver.k8s.io/v1/FlowSchema"],
  ["extensions/v1beta1/Ingress", "1.21", "networking.k8s.io/v1/Ingress"],
  ["autoscaling/v2beta2/HorizontalPodAutoscaler", "1.25", "autoscaling/v2/HorizontalPodAutoscaler"],
  ["resource.k8s.io/v1alpha2/ResourceClass", "1.30", "resource.k8s.io/v1alpha3/DeviceClass"],
  ["policy/v1beta1/PodSecurityPolicy", "1.24", undefined],
])("%s on %s is replaced by %s", (api, kubernetes, replacement) => {
  expect(replacementOf(api, kubernetes)?.api).toBe(replacement);
});
