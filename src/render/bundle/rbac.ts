import { type KubeObject, RBAC_GROUP } from "../../model/object.ts";
import type { Csv, Placement } from "./csv.ts";

export const RBAC_VERSION = `${RBAC_GROUP}/v1`;
const READ_NAMESPACES = { apiGroups: [""], resources: ["namespaces"], verbs: ["get", "list", "watch"] };

type Account = { name: string; namespace: string };
type Permissions = Csv["spec"]["install"]["spec"]["permissions"];

/** Service accounts, roles and bindings. Their names hold no version, so an upgrade changes them in place. */
export function accessObjects(csv: Csv, { name, namespace, watched }: Placement): KubeObject[] {
  const { permissions, clusterPermissions } = csv.spec.install.spec;
  const accounts = new Set([...permissions, ...clusterPermissions].map(accountOf));
  return [...accounts].flatMap((account) => {
    const local = rulesOf(permissions, account);
    const promoted = watched.length === 0 && local.length > 0 ? [...local, READ_NAMESPACES] : [];
    const grant = (rules: object[], where?: string): KubeObject[] =>
      roleAndBinding({ name: `addonctl:${name}:${account}`, namespace: where }, rules, { name: account, namespace });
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

/**
 * OLM lets whatever serves a webhook or an API read its certificate, and ask the API server who a caller is and what
 * the caller may do. So no bundle asks for that.
 */
export function servingAccess(account: string, secret: string, { name, namespace }: Placement): KubeObject[] {
  const subject = { name: account, namespace };
  const readSecret = { apiGroups: [""], resources: ["secrets"], resourceNames: [secret], verbs: ["get"] };
  return [
    ...roleAndBinding({ name: `addonctl:${name}:${secret}`, namespace }, [readSecret], subject),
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

function roleAndBinding(metadata: KubeObject["metadata"], rules: object[], account: Account): KubeObject[] {
  if (rules.length === 0) return [];
  const kind = metadata.namespace ? "Role" : "ClusterRole";
  return [
    { apiVersion: RBAC_VERSION, kind, metadata, rules },
    binding(metadata, { kind, name: metadata.name }, account),
  ];
}

function binding(metadata: KubeObject["metadata"], role: { kind: string; name: string }, account: Account): KubeObject {
  return {
    apiVersion: RBAC_VERSION,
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
