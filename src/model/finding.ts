import * as z from "zod";

/** What a check has to say about a run. */
export const findingSchema = z.strictObject({
  code: z.string().describe("What was found, such as removed-api. not-checked means that a check could not be made."),
  severity: z.enum(["blocker", "warning"]).describe("A blocker refuses the run, unless it is accepted."),
  step: z.string().optional().describe("The id of the step that it concerns. Absent: it concerns no single step."),
  subject: z.string().describe("The object, Helm release, file or add-on, as --accept CODE:SUBJECT names it."),
  message: z.string(),
  remedies: z.array(z.string()),
  place: z
    .strictObject({ file: z.string(), line: z.int().optional(), column: z.int().optional() })
    .optional()
    .describe("Where it is in the user's files. The message does not repeat it."),
  addons: z.array(z.string()).optional().describe("The add-ons whose steps it concerns."),
  accepted: z.boolean().optional().describe("The user lets this blocker pass."),
});

export type Finding = z.infer<typeof findingSchema>;

/** The codes in a plan's `spec.findings` and in `findings` of a status, each with a title for reports. */
export const FINDING_TITLES = {
  "removed-api": "An API version that a step removes is in use",
  "version-skew": "A component would leave Kubernetes' version skew policy",
  "webhook-down": "A webhook that fails closed has no ready backend",
  "api-unavailable": "An aggregated API is unavailable",
  "disruption-budget": "A PodDisruptionBudget lets no node drain",
  "drain-risk": "Workloads would suffer from the draining of nodes",
  "ending-feature": "The cluster relies on something that is coming to an end",
  "end-of-life": "A version is past its end of life",
  "not-checked": "A check could not be made",
} as const;

export type FindingCode = keyof typeof FINDING_TITLES;

export const titleOf = (code: string): string => FINDING_TITLES[code as FindingCode] ?? code;

/** The blockers that nobody has accepted. */
export function openBlockers({ findings = [] }: { findings?: Finding[] }): Finding[] {
  return findings.filter(({ severity, accepted }) => severity === "blocker" && !accepted);
}

/** Whether one of the entries names it, as `CODE`, `CODE:SUBJECT` or `CODE:ADDON`. */
export function accepts(
  accept: string[],
  { code, subject, addons = [] }: Pick<Finding, "code" | "subject" | "addons">,
): boolean {
  return [code, ...[subject, ...addons].map((each) => `${code}:${each}`)].some((name) => accept.includes(name));
}

/** Marks the blockers that are accepted: for the whole run, or in the Addon of an add-on that they concern. */
export function withAccepted(
  findings: Finding[],
  accept: string[] = [],
  inAddon?: (name: string) => string[],
): Finding[] {
  const isNamed = (finding: Finding): boolean =>
    accepts([...accept, ...(finding.addons ?? []).flatMap((name) => inAddon?.(name) ?? [])], finding);
  return findings.map(({ accepted: _, ...finding }) =>
    finding.severity === "blocker" && isNamed(finding) ? { ...finding, accepted: true } : finding,
  );
}

/** The flag that lets one blocker pass, safe to paste into a shell. */
export function acceptFlag({ code, subject }: Pick<Finding, "code" | "subject">): string {
  const word = `${code}:${subject}`;
  return `--accept ${/^[\w.:/@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`}`;
}
