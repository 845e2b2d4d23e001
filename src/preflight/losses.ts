// Changes that work, and that leave behind something which the add-on had. Each is refused until it is accepted.
import { immutableChange } from "../change/immutable.ts";
import { isLongRunning, isPvc, isService, isStatefulSet } from "../change/kinds.ts";
import { textsIn } from "../change/secret-fields.ts";
import { acceptFlag, accepts } from "../model/finding.ts";
import { byKey, describeObject, type KubeObject, keyOf, podImages, splitImage } from "../model/object.ts";
import { compareVersions, parseVersion } from "../model/version.ts";
import { listed } from "../model/words.ts";
import type { PreparedRun } from "../prepare/prepared-run.ts";
import type { RenderedStep } from "../prepare/rendered-step.ts";
import { blocker, type Finding, warningsOf } from "./finding.ts";

interface Loss {
  headline: string;
  remedy: string;
  find(before: KubeObject[], renderedStep: RenderedStep): string[];
}

const hasVolumes = (object: KubeObject): boolean =>
  isPvc(object) || (isStatefulSet(object) && object.spec?.volumeClaimTemplates?.length > 0);
const isLoadBalancer = (object: KubeObject): boolean => isService(object) && object.spec?.type === "LoadBalancer";

/** Those of a sort that leave, with those that come in their place. */
function renamed(before: KubeObject[], after: KubeObject[], isOfSort: (object: KubeObject) => boolean): string[] {
  const only = (some: KubeObject[], others: KubeObject[]): string[] =>
    some.filter((object) => isOfSort(object) && !byKey(others).has(keyOf(object))).map(describeObject);
  const [leaving, coming] = [only(before, after), only(after, before)];
  return leaving.length > 0 && coming.length > 0 ? [`${listed(leaving)} gives way to ${listed(coming)}`] : [];
}

/** By the code with which each is accepted. */
const LOSSES: Record<string, Loss> = {
  "new-volume": {
    headline: "These would start on empty volumes, and leave their data behind in the old ones:",
    remedy: "Keep the name with the add-on's values, or move the data yourself",
    find: (before, { rendered }) => renamed(before, rendered.objects, hasVolumes),
  },
  "new-address": {
    headline: "These load balancers would lose their addresses:",
    remedy: "Keep the Service as it is with the add-on's values, or prepare its DNS records",
    find(before, { rendered }) {
      const former = byKey(before.filter(isLoadBalancer));
      const replaced = rendered.objects.flatMap((object) => {
        const earlier = former.get(keyOf(object));
        const field = earlier && isLoadBalancer(object) && immutableChange(object, earlier)?.field;
        return field ? `${field} of ${describeObject(object)} changes` : [];
      });
      return [...replaced, ...renamed(before, rendered.objects, isLoadBalancer)];
    },
  },
  "pinned-image": {
    headline: "These upgrades would leave the old version running, since the Addon's values name it:",
    remedy: "Take the image's tag out of the values",
    find(_, { step: { action, from = "", to = "" }, rendered }) {
      const names = (version: string) => (text: string) =>
        text.replace(/^v/, "").split(/[-+_@]/)[0] === version.replace(/^v/, "");
      const tags = rendered.objects
        .filter(isLongRunning)
        .flatMap((object) => [...podImages(object).values()].map((image) => splitImage(image).tag ?? ""));
      const given = textsIn([rendered.wish.values, rendered.inherited?.values]).map(
        (text) => splitImage(text).tag ?? text,
      );
      const pin =
        action === "upgrade" &&
        !tags.some(names(to)) &&
        tags.find((tag) => given.includes(tag) && (names(from)(tag) || isLower(tag, to)));
      return pin ? [`its image keeps the tag ${pin}`] : [];
    },
  },
};

/** Of the same major, so that a sidecar's own version is not taken for the add-on's. */
function isLower(tag: string, version: string): boolean {
  const [ours, theirs] = [tag, version].map(parseVersion);
  return Boolean(
    ours &&
      theirs &&
      ours.major === theirs.major &&
      ours.minor >= theirs.minor - 3 &&
      compareVersions(tag, version) < 0,
  );
}

export function checkLosses({ renderedSteps, options }: PreparedRun): Finding[] {
  // A rollback goes back to the volumes and names that there were.
  const steps = renderedSteps.filter(({ step }) => step.to && step.revision === undefined);
  return Object.entries(LOSSES).flatMap(([code, { headline, remedy, find }]) => {
    const found = steps.flatMap((renderedStep) => {
      const { addon, step, before, rendered } = renderedStep;
      const isAccepted = accepts([...(options.accept ?? []), ...(rendered.wish.accept ?? [])], {
        code,
        subject: addon,
      });
      return find(before[0]?.objects ?? [], renderedStep).map((loss) => ({
        addon,
        isAccepted,
        problem: `${addon} ${step.to}: ${loss}`,
      }));
    });
    const open = found.filter(({ isAccepted }) => !isAccepted);
    const flags = [...new Set(open.map(({ addon }) => acceptFlag({ code, subject: addon })))].join(" ");
    return [
      ...blocker(open, "data-at-risk", headline, [`${remedy}. To go ahead all the same: ${flags}`]),
      ...warningsOf(
        found.filter(({ isAccepted }) => isAccepted).map(({ problem }) => `${problem}, which is accepted as ${code}.`),
      ),
    ];
  });
}
