// The result of a check, for a terminal and for a pull request.
import { formatPlace } from "../model/errors.ts";
import type { Finding } from "../model/finding.ts";
import { counted, truncated } from "../model/words.ts";
import { markdownTable, markdownText } from "../report/markdown-text.ts";
import { indented, oneLine, table } from "../report/plain.ts";
import type { Changed, CheckResult } from "./check.ts";
import { shownVersion } from "./snapshot.ts";

/** GitHub takes comments of up to 65,536 characters. */
const LONGEST_COMMENT = 60_000;

function headline({ verdict, kubernetes: now, toKubernetes, moves }: CheckResult): string {
  const kubernetes = toKubernetes ? `${now} going to ${toKubernetes}` : now;
  if (verdict === "invalid") return `Not valid on Kubernetes ${kubernetes}.`;
  if (verdict === "unknown") return `Unknown: part of this change cannot be checked against Kubernetes ${kubernetes}.`;
  return `Valid on Kubernetes ${kubernetes}: ${moves.length > 0 ? `${counted(moves.length, "add-on")} ${moves.length > 1 ? "change" : "changes"}` : "no add-on changes"}.`;
}

function rowOf({ addon, action, from, to, chartVersion, place }: Changed): string[] {
  const versions = [action !== "install" && shownVersion(from), action !== "remove" && shownVersion(to)];
  return [
    action,
    addon,
    versions.filter(Boolean).join(" → "),
    chartVersion ? `chart ${chartVersion}` : "",
    formatPlace(place),
  ];
}

const titleOf = ({ severity, accepted }: Finding): string =>
  severity === "warning" ? "Warnings" : accepted ? "Accepted" : "To settle";

function sectionsOf({ findings }: CheckResult): [string, Finding[]][] {
  return ["To settle", "Accepted", "Warnings"]
    .map((title): [string, Finding[]] => [title, findings.filter((finding) => titleOf(finding) === title)])
    .filter(([, own]) => own.length > 0);
}

const sentenceOf = ({ place, message, code }: Finding): string =>
  `${place ? `${formatPlace(place)}: ` : ""}${message} [${code}]`;

function upstreamOf({ moves }: CheckResult): { text: string; url?: string }[] {
  return moves.flatMap(({ addon, to, changes = [], notes, irreversible }) => [
    ...changes.map(({ since, kind, text, url }) => ({
      text: `${addon} ${since}, ${kind === "breaking" ? "breaking" : "to do"}: ${text}`,
      url,
    })),
    ...(notes ? [{ text: `${addon} ${to}: ${notes}` }] : []),
    ...(irreversible ? [{ text: `${addon} ${to}: a revert does not undo this upgrade.` }] : []),
  ]);
}

export function checkText(result: CheckResult): string {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [`${title}:\n${indented(lines.join("\n"))}`] : [];
  return [
    headline(result),
    ...(result.moves.length > 0 ? [indented(table(result.moves.map(rowOf)))] : []),
    ...sectionsOf(result).flatMap(([title, findings]) =>
      section(
        title,
        findings.flatMap((it) => [oneLine(sentenceOf(it)), ...it.remedies.map((remedy) => `  → ${oneLine(remedy)}`)]),
      ),
    ),
    ...section(
      "From upstream",
      upstreamOf(result).map(({ text, url = "" }) => oneLine(`${text} ${url}`)),
    ),
  ].join("\n\n");
}

export function checkMarkdown(result: CheckResult): string {
  const link = (url = ""): string => (/^https?:\/\/[^\s<>]+$/.test(url) ? ` ([source](<${url}>))` : "");
  const bullets = (findings: Finding[]): string[] =>
    findings.flatMap((it) => [
      `- ${markdownText(sentenceOf(it))}`,
      ...it.remedies.map((remedy) => `  - ${markdownText(remedy)}`),
    ]);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ["", `#### ${title}`, "", ...lines] : [];
  const [blockers, rest] = [true, false].map((isFirst) =>
    sectionsOf(result).flatMap(([title, findings]) =>
      (title === "To settle") === isFirst ? section(title, bullets(findings)) : [],
    ),
  );
  const lines = [
    `### addonctl: ${markdownText(headline(result))}`,
    ...(result.moves.length > 0
      ? ["", ...markdownTable([["", "add-on", "version", "chart", "where"], ...result.moves.map(rowOf)])]
      : []),
    ...(blockers ?? []),
    ...section(
      "From upstream",
      upstreamOf(result).map(({ text, url }) => `- ${markdownText(text)}${link(url)}`),
    ),
    ...(rest ?? []),
  ].map((line) => truncated(line, 4000));
  let length = 0;
  const fitting = lines.filter((line) => {
    length += line.length + 1;
    return length < LONGEST_COMMENT;
  });
  const cut = lines.length - fitting.length;
  return [
    ...fitting,
    ...(cut > 0 ? ["", `${counted(cut, "more line")} did not fit. The job's log has them all.`] : []),
  ].join("\n");
}
