// What a route's commits say.
import type { AddonStep, KubernetesStep } from "../model/plan.ts";
import { listed } from "../model/words.ts";
import { oneLine } from "../report/plain.ts";
import { shownVersion } from "./snapshot.ts";

const WIDTH = 72;

/** A forge would take upstream's `#12` for an issue of this repository, and `@name` for one of its people. */
const inert = (text: string): string => oneLine(text).replace(/(?<![\w/])[@#](?=\w)|\[(?=(skip|ci|no) )/gi, "$&\u2060");

function wrapped(text: string, first = "", rest = first): string {
  const lines = inert(text).match(new RegExp(`\\S.{0,${WIDTH - first.length - 1}}(?= |$)|\\S+`, "g")) ?? [];
  return lines.map((line, index) => (index === 0 ? first : rest) + line).join("\n");
}

const sentence = (text: string): string => `${text.replace(/[.\s]+$/, "")}.`;
const span = ({ from, to }: AddonStep): string => `${from ? `from ${shownVersion(from)} ` : ""}to ${to}`;

/** `kubernetes` is the minor on which the steps are taken, where a plan says so. */
export function messageOfSteps(steps: AddonStep[], kubernetes?: string): string {
  const verb = steps.every(({ action }) => action === "upgrade") ? "Upgrade" : "Move";
  const [only] = steps;
  const subject =
    only && steps.length === 1
      ? `${only.action === "downgrade" ? "Downgrade" : verb} ${only.addon} ${span(only)}`
      : `${verb} ${listed(
          steps.map(({ addon }) => addon),
          3,
        )} together`;
  const paragraphs = steps.flatMap((step) => {
    const { addon, chartVersion, reason, notes, irreversible, changes = [] } = step;
    const list = (title: string, kind: string): string[] => {
      const items = changes
        .filter((change) => change.kind === kind)
        .map(({ since, text, url }) =>
          [wrapped(`${since}: ${text}`, "- ", "  "), ...(url ? [`  ${oneLine(url)}`] : [])].join("\n"),
        );
      return items.length > 0 ? [[title, ...items].join("\n")] : [];
    };
    return [
      wrapped(
        `${addon} moves ${span(step)}${chartVersion ? ` (chart ${chartVersion})` : ""}. ${reason && `Reason: ${sentence(reason)}`}`,
      ),
      ...list("Breaking changes:", "breaking"),
      ...list("To do:", "action"),
      ...(notes ? [wrapped(`Note: ${notes}`)] : []),
      ...(irreversible ? ["Reverting this commit does not undo it."] : []),
    ];
  });
  const order = kubernetes && [
    wrapped(
      `Merge this while the cluster runs Kubernetes ${kubernetes}, once the commit before it has been applied and is healthy.`,
    ),
    `Kubernetes: ${kubernetes}`,
  ];
  return `${[oneLine(subject), ...paragraphs, ...(order || [])].join("\n\n")}\n`;
}

export function messageOfKubernetes({ from, to }: KubernetesStep): string {
  const body = `This commit changes no file. With the commits before it applied, the add-ons are ready for Kubernetes ${to}. Upgrade the cluster now, and merge nothing after this commit until that is done.`;
  return `${oneLine(`Upgrade Kubernetes from ${from} to ${to}`)}\n\n${wrapped(body)}\n\nKubernetes: ${oneLine(to)}\n`;
}
