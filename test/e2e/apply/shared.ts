// Each test file that imports this gets one sandbox, which all of its parts share.
import { releases, useCluster } from "../../support/live.ts";
import { configMap, deployment, object } from "../../support/objects.ts";

export const live = useCluster();
export const app = (tag, options = {}) => deployment("app", { image: `example.com/app:${tag}`, ...options });
export const withEnv = (workload, ...names) => {
  workload.spec.template.spec.containers[0].env = names.map((name) => ({ name, value: "1" }));
  return workload;
};
export const envOf = async (path) =>
  ((await live.get("Deployment", path)).spec.template.spec.containers[0].env ?? []).map(({ name }) => name);
export const claim = (storageClassName) =>
  object("v1", "PersistentVolumeClaim", "data", {
    spec: { storageClassName, accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
  });
export const RBAC = "rbac.authorization.k8s.io/v1";

export const needs = (addon, version) => [{ addon, version }];

/** `top` needs `middle`, which needs `base`, each at its own version or later. */
export function chain(prefix, lastImage = "2") {
  const link = (below, tag) =>
    releases(
      { objects: [app(1), configMap("old")], requires: below ? needs(below, ">=1") : [] },
      { objects: [app(tag), configMap("new")], requires: below ? needs(below, ">=2") : [] },
    );
  const names = ["base", "middle", "top"].map((name) => `${prefix}-${name}`);
  live.publish({
    [names[0]]: link(undefined, "2"),
    [names[1]]: link(names[0], "2"),
    [names[2]]: link(names[1], lastImage),
  });
  return names;
}
