import { type Command, InvalidArgumentError } from "commander";
import { CLUSTER_FACTS, type ClusterFact } from "../../model/rendering.ts";

type Facts = Partial<Record<ClusterFact, string>>;
type Mirror = { from: string; to: string };

export interface RenderingOptions {
  cluster?: Facts;
  imageMirror?: Mirror[];
}

export function withRendering(command: Command): Command {
  return command
    .option("--cluster <fact=value>", `set ${CLUSTER_FACTS.join(", ")} for \${{ cluster.… }} (repeatable)`, addFact)
    .option("--image-mirror <from=to>", "pull images whose names start with FROM from TO (repeatable)", addMirror);
}

function addFact(text: string, earlier: Facts = {}): Facts {
  const [, name = "", value] = /^(\w+)=(.+)$/.exec(text) ?? [];
  if (CLUSTER_FACTS.some((fact) => fact === name)) return { ...earlier, [name]: value };
  throw new InvalidArgumentError(`Write FACT=VALUE, where FACT is one of ${CLUSTER_FACTS.join(", ")}.`);
}

export function addMirror(text: string, earlier: Mirror[] = []): Mirror[] {
  const [, from, to] = /^([^=\s]+)=([^=\s]+)$/.exec(text) ?? [];
  if (from && to && !text.includes("://")) return [...earlier, { from, to }];
  throw new InvalidArgumentError("Write it like registry.k8s.io=mirror.example.com/k8s, with no scheme.");
}
