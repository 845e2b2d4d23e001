import type { KubeObject } from "../../model/object.ts";
import type { Csv, Placement } from "./csv.ts";

const RBAC_GROUP = "rbac.authorization.k8s.io";
const READ_NAMESPACES = { apiGroups: [""], resources: ["namespaces"], verbs: ["get", "list", "watch"] };

type Permissions = Csv["spec"]["install"]["spec"]["permissions"];

/** Service accounts, roles and bindings. Their names hold no version, so an upgrade changes them in place. */
export function accessObjects(csv: Csv, { name, namespace, watched }: Placement): KubeObject[] {
  const { permissions, clusterPermissions } = csv.spec.install.spec;
  const accounts = new Set([...permissions, ...clusterPermissions].map(accountOf));
  return [...accounts].flatMap((account) => {
    const local = rulesOf(permissions, account);
    const promoted = watched.length === 0 && local.length > 0 ? [...local, READ_NAMESPACES] : [];
    const grant = (rules: object[], where?: string): KubeObject[] => {
      if (rules.length === 0) return [];
      const metadata = { name: `addonctl:${name}:${account}`, namespace: where };
      const role = { kind: where ? "Role" : "ClusterRole", name: metadata.name };
      return [
        { apiVersion: `${RBAC_GROUP}/v1`, kind: role.kind, metadata, rules },
        binding(metadata, role, { name: account, namespace }),
      ];
    };
    const namespaces = watched.length === 0 ? [] : [...new Set([namespace, ...watched])];
    return [
      ...(account === "default"
        ? []
        : [{ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: account, namespace } }]),
      ...grant([...rulesOf(clusterPermissions, account), ...promoted]),
      ...namespaces.flatMap((where) => grant(local, where)),
    ];
  });
}

/** Lets an aggregated API server ask the main one who a caller is, and what the caller may do. */
export function delegationBindings(account: string, { name, namespace }: Placement): KubeObject[] {
  const subject = { name: account, namespace };
  return [
    binding(
      { name: `addonctl:${name}:${account}:auth-delegator` },
      { kind: "ClusterRole", name: "system:auth-delegator" },
      subject,
    ),
    binding(
      { name: `addonctl:${name}:${account}:auth-reader`, namespace: "kube-system" },
      { kind: "Role", name: "extension-apiserver-authentication-reader" },
      subject,
    ),
  ];
}

function binding(
  metadata: KubeObject["metadata"],
  role: { kind: string; name: string },
  account: { name: string; namespace: string },
): KubeObject {
  return {
    apiVersion: `${RBAC_GROUP}/v1`,
    kind: `${role.kind}Binding`,
    metadata,
    roleRef: { apiGroup: RBAC_GROUP, ...role },
    subjects: [{ kind: "ServiceAccount", ...account }],
  };
}

const accountOf = ({ serviceAccountName }: Permissions[number]): string => serviceAccountName ?? "default";

function rulesOf(permissions: Permissions, account: string): object[] {
  return permissions.filter((each) => accountOf(each) === account).flatMap(({ rules }) => rules);
}
