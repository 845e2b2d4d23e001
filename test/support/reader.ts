import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseYaml } from "../../src/input/yaml.ts";
import { writeTree } from "./files.ts";
import { object, serviceAccount } from "./objects.ts";

const RBAC = "rbac.authorization.k8s.io/v1";

/** A ClusterRole with these rules, bound to the ServiceAccount `namespace/name`. */
export const roleFor = (name, namespace, rules) => [
  serviceAccount(name, { namespace }),
  object(RBAC, "ClusterRole", name, { rules }),
  object(RBAC, "ClusterRoleBinding", name, {
    roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name },
    subjects: [{ kind: "ServiceAccount", namespace, name }],
  }),
];

/** The path of a kubeconfig whose user may get and list in these API groups, and do nothing else. */
export async function readerKubeconfig(sandbox, name, apiGroups = ["*"]) {
  const metrics = apiGroups.includes("*") ? [{ nonResourceURLs: ["/metrics"], verbs: ["get"] }] : [];
  for (const each of roleFor(name, "default", [{ apiGroups, resources: ["*"], verbs: ["get", "list"] }, ...metrics])) {
    await sandbox.cluster.apply(each);
  }
  return kubeconfigOf(sandbox, name);
}

/** The path of a kubeconfig for a ServiceAccount in the namespace default. */
export async function kubeconfigOf({ cluster, kubeconfig }, name) {
  const { status } = await cluster.request(`/api/v1/namespaces/default/serviceaccounts/${name}/token`, {
    method: "POST",
    body: { apiVersion: "authentication.k8s.io/v1", kind: "TokenRequest", spec: {} },
  });
  const [config] = parseYaml(readFileSync(kubeconfig, "utf8"), kubeconfig);
  config.users[0].user = { token: status.token };
  return join(writeTree({ kubeconfig: config }), "kubeconfig");
}
