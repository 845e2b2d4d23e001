import { describeEntry, describeStep, type InstallPlan, isKubernetesStep, unchecked } from "../model/plan.ts";
import { listed } from "../model/words.ts";
import { oneLine } from "./plain.ts";

interface StepNode {
  /** Made here, since a step's own id may be any text. */
  id: string;
  label: string;
  isKubernetes: boolean;
}

interface StepGraph {
  loose: StepNode[];
  groups: StepNode[][];
  edges: [from: string, to: string][];
}

function graphOf({ spec }: InstallPlan): StepGraph {
  const { steps } = spec;
  const nodes = steps.map((step, index) => ({
    id: `s${index + 1}`,
    label: oneLine(`${step.id}: ${describeStep(step)}${step.external ? " (external)" : ""}`),
    isKubernetes: isKubernetesStep(step),
    step,
  }));
  const unknown = unchecked(spec).map(describeEntry);
  const label = oneLine(`Not cleared. Unknown: ${listed(unknown)}`);
  const verdict = unknown.length > 0 ? [{ id: "unknown", label, isKubernetes: false }] : [];
  const ids = new Map(nodes.map(({ id, step }) => [step.id, id]));
  const groups = new Set(steps.flatMap(({ group }) => group ?? []));
  return {
    loose: [...verdict, ...nodes.filter(({ step }) => step.group === undefined)],
    groups: [...groups].map((group) => nodes.filter(({ step }) => step.group === group)),
    edges: nodes.flatMap(({ id, step }) =>
      step.after.flatMap((earlier) => ids.get(earlier) ?? []).map((from): [string, string] => [from, id]),
    ),
  };
}

/** The steps, with an arrow from each to those that wait for it. */
export function planMermaid(plan: InstallPlan): string {
  const { loose, groups, edges } = graphOf(plan);
  const node = ({ id, label, isKubernetes }: StepNode): string => {
    // Mermaid reads markup, Markdown, icons and directives in a label, so only harmless characters stay as they are.
    const text = label.replace(/[^\p{L}\p{N} .,()→:+-]|:(?! )/gu, (character) => `#${character.codePointAt(0)};`);
    return isKubernetes ? `${id}{{"${text}"}}` : `${id}["${text}"]`;
  };
  const lines = [
    ...loose.map(node),
    ...groups.flatMap((group, index) => [
      `subgraph g${index + 1}["together"]`,
      ...group.map((each) => `  ${node(each)}`),
      "end",
    ]),
    ...edges.map(([from, to]) => `${from} --> ${to}`),
  ];
  return ["flowchart TD", ...lines.map((line) => `  ${line}`)].join("\n");
}

export function planDot(plan: InstallPlan): string {
  const { loose, groups, edges } = graphOf(plan);
  const node = ({ id, label, isKubernetes }: StepNode): string => {
    const text = label.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");
    return `${id} [label="${text}"${isKubernetes ? ", shape=hexagon, style=bold" : ""}];`;
  };
  const lines = [
    'node [shape=box, style=rounded, fontname="sans-serif"];',
    ...loose.map(node),
    ...groups.flatMap((group, index) => [
      `subgraph cluster_${index + 1} {`,
      '  label="together";',
      ...group.map((each) => `  ${node(each)}`),
      "}",
    ]),
    ...edges.map(([from, to]) => `${from} -> ${to};`),
  ];
  return ["digraph plan {", ...lines.map((line) => `  ${line}`), "}"].join("\n");
}
