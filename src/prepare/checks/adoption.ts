import { isLongRunning, isNamespace } from "../../change/kinds.ts";
import { isCrd } from "../../model/object.ts";
import { podImages } from "../../model/pod-template.ts";
import { listed } from "../../model/words.ts";
import { checkOlmAdoption } from "../../scan/olm-adoption.ts";
import type { Work } from "../drafts/work.ts";
import type { PreparedRun } from "../prepared-run.ts";
import { gather } from "./refusal.ts";

/** Refuses an adoption that would harm what OLM runs, and warns where one is more than a change of owner. */
export async function checkAdoption(run: PreparedRun): Promise<string[]> {
  const { works, options, observed, catalog } = run;
  if (!options.adopt) return [];
  const installs = works.filter(({ step }) => step.action === "install");
  const arrivals = installs.map(({ addon: name, draft: { release, namespace, wish } }) => ({
    name,
    version: release.version,
    namespace,
    wish,
  }));
  return [
    ...(await checkOlmAdoption(observed.cluster, catalog, arrivals)),
    ...(await gather(installs, (work) => otherWorkloads(run, work))),
    ...(await formerHelmReleases(run)),
  ];
}

async function otherWorkloads({ live }: PreparedRun, { addon, step, draft }: Work): Promise<string[]> {
  const workloads = draft.objects.filter(isLongRunning);
  const running = await Promise.all(workloads.map((workload) => live.whole(workload)));
  if (workloads.length > 0 && !running.some(Boolean)) {
    return [
      `None of the workloads of ${addon} is there to adopt. If it runs under other names or in another namespace, this installs a second copy.`,
    ];
  }
  const changes = workloads.flatMap((workload, index) => {
    const before = podImages(running[index] ?? workload);
    return [...podImages(workload)].flatMap(([name, image]) =>
      (before.get(name) ?? image) === image ? [] : [`${before.get(name)} → ${image}`],
    );
  });
  if (changes.length === 0) return [];
  return [
    `Adopting ${addon} as ${step.to} changes what is running (${listed(changes, 3)}), and no upgrade rule was checked for that. To adopt it as it is, name the version that addonctl scan finds.`,
  ];
}

function formerHelmReleases({ works, live }: PreparedRun): Promise<string[]> {
  return gather(
    works.flatMap(({ draft }) => draft.objects),
    async (object) => {
      const { "meta.helm.sh/release-name": name, "meta.helm.sh/release-namespace": namespace } =
        (await live.metadata(object))?.metadata.annotations ?? {};
      if (!name || isNamespace(object) || isCrd(object)) return [];
      const forget = `kubectl -n ${namespace} delete secrets -l owner=helm,name=${name}`;
      return [
        `Helm still lists the release ${name}, and helm uninstall would delete its objects. Afterwards, make Helm forget it: ${forget}`,
      ];
    },
  );
}
