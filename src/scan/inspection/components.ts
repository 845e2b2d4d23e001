// The versions of Kubernetes' own components, and what they rely on that a later minor drops.
import { oldestApiServer } from "../../cluster/api-servers.ts";
import { CONFIG_MAP, NODE } from "../../cluster/types.ts";
import type { Feature, KubernetesComponent } from "../../model/inspection.ts";
import { describeObject, type KubeObject, labelledFor, podContainers, splitImage } from "../../model/object.ts";
import { minorOf, parseKubernetesVersion } from "../../model/version.ts";
import { compareText, counted, listed } from "../../model/words.ts";
import type { Look } from "./look.ts";

const DAEMON_SET = { apiVersion: "apps/v1", kind: "DaemonSet" };
/** A hint is enough here. The run looks thoroughly before each Kubernetes step. */
const CONNECTIONS = 6;

interface Components {
  components: KubernetesComponent[];
  features: Feature[];
}

export async function readComponents(look: Look): Promise<Components> {
  const access = { action: "ask the API servers", rule: "{nonResourceURLs: [/version], verbs: [get]}" };
  const [server, ...parts] = await Promise.all([
    look.attempt("version", access, { severity: "warning", hidden: "their versions" }, () =>
      oldestApiServer(look.cluster, CONNECTIONS),
    ),
    readNodes(look),
    readProxies(look),
  ]);
  const oldest = server ? [{ component: "kube-apiserver" as const, version: server.version, where: server.node }] : [];
  return {
    components: [...oldest, ...parts.flatMap(({ components }) => components)],
    features: parts.flatMap(({ features }) => features),
  };
}

async function readNodes(look: Look): Promise<Components> {
  // A run that may not list nodes cannot wait for them either.
  const stake = { severity: "blocker" as const, hidden: "the kubelets' versions" };
  const pick = ({ metadata: { name }, status }: KubeObject) => {
    const { kubeletVersion = "", osImage = "" } = status?.nodeInfo ?? {};
    return { name, kubelet: parseKubernetesVersion(kubeletVersion) && minorOf(kubeletVersion), osImage };
  };
  const nodes = (await look.list(NODE, stake, pick, { pageSize: 100 })) ?? [];
  const where = (some: typeof nodes): string =>
    `${counted(some.length, "node")} (${listed(some.map(({ name }) => name).sort(compareText), 5)})`;
  const using = (feature: Feature["feature"], some: typeof nodes): Feature[] =>
    some.length > 0 ? [{ feature, where: where(some) }] : [];
  return {
    components: [...new Set(nodes.flatMap(({ kubelet }) => kubelet ?? []))].sort(compareText).map((version) => ({
      component: "kubelet",
      version,
      where: where(nodes.filter(({ kubelet }) => kubelet === version)),
    })),
    features: using(
      "amazon-linux-2",
      nodes.filter(({ osImage }) => osImage === "Amazon Linux 2"),
    ),
  };
}

/** One that is a static pod, or part of the node's own binary, moves with its kubelet. */
async function readProxies(look: Look): Promise<Components> {
  const stake = { severity: "blocker" as const, hidden: "kube-proxy's version" };
  const pick = (set: KubeObject) =>
    podContainers(set)
      .flatMap(({ image = "", command = [], args = [] }) => {
        const { repository, tag = "" } = splitImage(image);
        const isProxy = /(^|\/)kube-proxy(-\w+)?$/.test(repository) && set.status?.desiredNumberScheduled !== 0;
        return isProxy ? { set, version: /^v?(1\.\d+)\./.exec(tag)?.[1], words: [...command, ...args].join(" ") } : [];
      })
      .slice(0, 1);
  const proxies = (await look.list(DAEMON_SET, stake, pick, { namespace: "kube-system" })) ?? [];
  const found: Components = { components: [], features: [] };
  for (const { set, version, words } of proxies) {
    const where = describeObject(set);
    if (version) found.components.push({ component: "kube-proxy", version, where, addon: labelledFor(set) });
    else {
      const reason = `The image of ${where} has no version in its tag, so its skew cannot be judged.`;
      look.note({ subject: "kube-proxy", reason, severity: "warning" });
    }
    const settings = [words, ...(await configOf(look, set))];
    if (settings.some((text) => /--proxy-mode[= ]ipvs|^\s*"?mode"?:\s*["']?ipvs/m.test(text)))
      found.features.push({ feature: "ipvs", where });
  }
  return found;
}

async function configOf(look: Look, { spec }: KubeObject): Promise<string[]> {
  const names: string[] = (spec.template.spec.volumes ?? []).flatMap(
    ({ configMap }: KubeObject) => configMap?.name ?? [],
  );
  const read = (name: string) => () => look.cluster.get({ ...CONFIG_MAP, namespace: "kube-system", name });
  const stake = { severity: "warning" as const, hidden: "kube-proxy's mode" };
  const maps = await Promise.all(names.map((name) => look.at(CONFIG_MAP, stake, read(name), "get")));
  return maps.flatMap((map) => Object.values<string>(map?.data ?? {}));
}
