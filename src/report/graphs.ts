import { describeStep, type InstallPlan, type Step } from "../model/plan.ts";
import { oneLine } from "./plain.ts";
import { isKubernetesStep } from "./route.ts";

interface StepNode {
  /** Made here, since a step's own id may be any text. */
  id: string;
  label: string;
  step: Step;
}

interface StepGraph {
  loose: StepNode[];
  groups: StepNode[][];
  edges: [from: string, to: string][];
}

function graphOf({ spec: { steps } }: InstallPlan): StepGraph {
  const nodes = steps.map((step, index) => ({
    id: `s${index + 1}`,
    label: oneLine(`${step.id}: ${describeStep(step)}${step.external ? " (external)" : ""}`),
    step,
  }));
  const ids = new Map(nodes.map(({ id, step }) => [step.id, id]));
  const groups = new Set(steps.flatMap(({ group }) => group ?? []));
  return {
    loose: nodes.filter(({ step }) => step.group === undefined),
    groups: [...groups].map((group) => nodes.filter(({ step }) => step.group === group)),
    edges: nodes.flatMap(({ id, step }) =>
      step.after.flatMap((earlier) => ids.get(earlier) ?? []).map((from): [string, string] => [from, id]),
    ),
  };
}

/** The steps, with an arrow from each to those that wait for it. */
export function planMermaid(plan: InstallPlan): string {
  const { loose, groups, edges } = graphOf(plan);
  const node = ({ id, label, step }: StepNode): string => {
    // Mermaid reads markup, Markdown, icons and directives in a label, so only harmless characters stay as they are.
    const text = label.replace(/[^\p{L}\p{N} .,()→:+-]|:(?! )/gu, (character) => `#${character.codePointAt(0)};`);
    return isKubernetesStep(step) ? `${id}{{"${text}"}}` : `${id}["${text}"]`;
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
  const node = ({ id, label, step }: StepNode): string => {
    const text = label.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");
    return `${id} [label="${text}"${isKubernetesStep(step) ? ", shape=hexagon, style=bold" : ""}];`;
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
