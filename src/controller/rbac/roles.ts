import type { Discovery } from "../../cluster/discovery.ts";
import { NAMESPACE } from "../../cluster/types.ts";
import { type KubeObject, SYSTEM_NAMESPACE } from "../../model/object.ts";
import { compareText } from "../../model/words.ts";
import { type Access, resourceNamer } from "../../prepare/checks/needed-access.ts";
import type { Work } from "../../prepare/drafts/work.ts";
import { byKey } from "../../prepare/drafts/work.ts";
import { accessToCheck, accessToRead, accessToWrite } from "./access.ts";
import { rulesOf } from "./rules.ts";

const CONTROLLER = "addonctl-controller";
const RBAC = "rbac.authorization.k8s.io";
const ALWAYS_THERE = /^(default|kube-system|kube-public|kube-node-lease|addonctl-system)$/;

/** The roles of each add-on, bound to its own service account or else to the controller's, beside what deploy/ grants. */
export function rolesFor(works: Work[], discovery: Discovery | undefined, statusOnly: boolean): KubeObject[] {
  const resourceOf = resourceNamer(works, discovery);
  const objects = [...new Set(works.map(({ addon }) => addon))].sort(compareText).flatMap((addon) => {
    const steps = works.filter((work) => work.addon === addon);
    const reading = grant(
      `addonctl:read:${addon}`,
      CONTROLLER,
      steps.flatMap((work) => accessToRead(work, resourceOf)),
    );
    if (statusOnly) return reading;
    const account = steps.at(-1)?.draft.wish.serviceAccount;
    const acting: Access[] = account
      ? [{ verb: "impersonate", group: "", resource: "serviceaccounts", namespace: SYSTEM_NAMESPACE, name: account }]
      : [];
    return [
      ...(account
        ? [{ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: account, namespace: SYSTEM_NAMESPACE } }]
        : []),
      ...reading,
      ...grant(`addonctl:run:${addon}`, CONTROLLER, [...acting, ...steps.flatMap(accessToCheck)]),
      ...grant(
        `addonctl:write:${addon}`,
        account ?? CONTROLLER,
        steps.flatMap((work) => accessToWrite(work, resourceOf)),
      ),
    ];
  });
  // A Role needs its namespace, and making these here spares the controller the right to make any.
  const namespaces = objects
    .flatMap(({ metadata: { namespace } }) => (namespace && !ALWAYS_THERE.test(namespace) ? [namespace] : []))
    .map((name) => ({ ...NAMESPACE, metadata: { name } }));
  return [...byKey([...namespaces, ...objects]).values()];
}

/** A ClusterRole, and a Role in each namespace, with their bindings. */
function grant(name: string, account: string, accesses: Access[]): KubeObject[] {
  const namespaces = [...new Set(accesses.map(({ namespace = "" }) => namespace))].sort(compareText);
  return namespaces.flatMap((namespace) => {
    const [apiVersion, kind] = [`${RBAC}/v1`, namespace ? "Role" : "ClusterRole"];
    const metadata = namespace ? { name, namespace } : { name };
    const rules = rulesOf(accesses.filter((access) => (access.namespace ?? "") === namespace));
    const subjects = [{ kind: "ServiceAccount", name: account, namespace: SYSTEM_NAMESPACE }];
    return [
      { apiVersion, kind, metadata, rules },
      {
        apiVersion,
        kind: `${kind}Binding`,
        metadata: { ...metadata },
        roleRef: { apiGroup: RBAC, kind, name },
        subjects,
      },
    ];
  });
}
