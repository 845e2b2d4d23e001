// A cluster as OLM leaves it: its CRDs, its records of one operator, and that operator's objects with both of their ties.
import { refOf } from "../../src/model/object.ts";
import { configMap, crd, namespace, object, serviceAccount } from "./objects.ts";
import { csv, kindOf, rule } from "./olm.ts";

const RBAC = "rbac.authorization.k8s.io/v1";

function olmCrd(kind, group, version, scope = "Namespaced") {
  const definition = crd(kind, { group, versions: [version], scope });
  definition.spec.versions[0].subresources = { status: {} };
  return definition;
}

export const OLM_CRDS = [
  olmCrd("Subscription", "operators.coreos.com", "v1alpha1"),
  olmCrd("ClusterServiceVersion", "operators.coreos.com", "v1alpha1"),
  olmCrd("OperatorGroup", "operators.coreos.com", "v1"),
  olmCrd("ClusterExtension", "olm.operatorframework.io", "v1", "Cluster"),
];

/** Creates an object and then gives it its status, as a controller would. */
export async function created(cluster, { status, ...wanted }) {
  const live = await cluster.create(wanted, { fieldManager: "olm" });
  return status ? cluster.patch(refOf(live), { status }, { subresource: "status", fieldManager: "olm" }) : live;
}

const referenceTo = ({ apiVersion, kind, metadata: { name, uid } }) => ({ apiVersion, kind, name, uid });

function operatorObjects(name, operator) {
  const [{ spec }] = structuredClone(operator.spec.install.spec.deployments);
  spec.template.spec.containers[0].env = [{ name: "OPERATOR_CONDITION_NAME", value: operator.metadata.name }];
  const subjects = [{ kind: "ServiceAccount", name, namespace: name }];
  const roleRef = { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: `${name}-x7k2p` };
  return {
    namespaced: [
      serviceAccount(name, { namespace: name }),
      object("apps/v1", "Deployment", name, { namespace: name, spec }),
      object(RBAC, "Role", `${name}-9fq4z`, { namespace: name, rules: [rule("configmaps")] }),
      configMap("made-by-the-operator", { kept: "yes" }, { namespace: name }),
    ],
    clusterWide: [
      object(RBAC, "ClusterRole", roleRef.name, { rules: [rule("nodes")] }),
      object(RBAC, "ClusterRoleBinding", roleRef.name, { roleRef, subjects }),
      object(RBAC, "ClusterRole", `${name}-reader`, { rules: [rule("pods")] }),
    ],
  };
}

async function createTied(cluster, objects, metadata) {
  const tie = (each) => created(cluster, { ...each, metadata: { ...each.metadata, ...metadata } });
  return Promise.all(objects.map(tie));
}

/** Installs version 1.0.0 of an operator into the namespace of its name. Gives all that it made, as it then is. */
export async function installAsOlm(cluster, name, { subscription = {}, watched = undefined, ...options } = {}) {
  await created(cluster, namespace(name));
  const operator = csv(name, "1.0.0", options);
  Object.assign(operator.metadata, { namespace: name, finalizers: ["operators.coreos.com/csv-cleanup"] });
  const owner = await created(cluster, { ...operator, status: { phase: "Succeeded" } });
  const labels = { "olm.owner": owner.metadata.name, "olm.owner.kind": owner.kind, "olm.owner.namespace": name };
  const { namespaced, clusterWide } = operatorObjects(name, operator);
  const records = [
    object("operators.coreos.com/v1", "OperatorGroup", "group", {
      namespace: name,
      spec: { targetNamespaces: watched },
    }),
    object("operators.coreos.com/v1alpha1", "Subscription", "wanted", {
      namespace: name,
      spec: { name, channel: "stable", source: "community", ...subscription },
      status: { installedCSV: owner.metadata.name },
    }),
  ];
  return [
    owner,
    ...(await createTied(cluster, records, {})),
    ...(await createTied(cluster, namespaced, { labels, ownerReferences: [referenceTo(owner)] })),
    ...(await createTied(cluster, clusterWide, { labels })),
    ...(await createTied(cluster, [crd(kindOf(name))], {
      labels: { "olm.managed": "true", [`operators.coreos.com/${name}.${name}`]: "" },
      annotations: { "operatorframework.io/installed-alongside-1f2e": `${name}/${owner.metadata.name}` },
    })),
  ];
}

/** The same under OLM v1, where every object names the ClusterExtension as its owner, the CRD too. */
export async function installAsExtension(cluster, name) {
  await created(cluster, namespace(name));
  const spec = {
    namespace: name,
    source: { catalog: { packageName: name, channels: ["stable"], version: ">=1.0.0, <2.0.0" } },
  };
  const status = { install: { bundle: { name: `${name}.v1.0.0`, version: "1.0.0" } } };
  const owner = await created(
    cluster,
    object("olm.operatorframework.io/v1", "ClusterExtension", name, { spec, status }),
  );
  const { namespaced, clusterWide } = operatorObjects(name, csv(name, "1.0.0"));
  const ties = { labels: { "olm.operatorframework.io/owner-name": name }, ownerReferences: [referenceTo(owner)] };
  return [owner, ...(await createTied(cluster, [...namespaced, ...clusterWide, crd(kindOf(name))], ties))];
}

/** Does what OLM does when a ClusterServiceVersion is deleted, until the signal fires. */
export async function cleanUpAsOlm(cluster, signal) {
  const type = { apiVersion: "operators.coreos.com/v1alpha1", kind: "ClusterServiceVersion" };
  for await (const { type: event, object: operator } of cluster.with({ signal }).watch(type)) {
    if (!operator?.metadata.deletionTimestamp) continue;
    for (const kind of ["ClusterRole", "ClusterRoleBinding"]) {
      const labelled = await cluster.list(
        { apiVersion: RBAC, kind },
        { labelSelector: `olm.owner=${operator.metadata.name}` },
      );
      for (const each of labelled) await cluster.delete(refOf(each));
    }
    const converted = event === "DELETED" ? (operator.spec.webhookdefinitions ?? []) : [];
    for (const name of converted.flatMap(({ conversionCRDs = [] }) => conversionCRDs)) {
      await cluster.patch(
        { ...refOf(crd("Any")), name },
        { spec: { conversion: { strategy: "None", webhook: null } } },
      );
    }
  }
}
