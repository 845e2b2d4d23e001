import { toYaml } from "../input/yaml.ts";
import { plain } from "../report/plain.ts";

/** Prints a command's result on standard output, as data or as the text that `asText` makes. */
export function printResult(format: string | undefined, data: unknown, asText: () => string): void {
  if (format === "json") process.stdout.write(`${plain(JSON.stringify(data, null, 2))}\n`);
  else if (format === "yaml") process.stdout.write(toYaml(data));
  else process.stdout.write(`${plain(asText()).trimEnd()}\n`);
}

/** Prints objects as kubectl reads them: YAML documents, or a List in JSON. */
export function printObjects(format: string | undefined, items: unknown[]): void {
  if (format === "json") printResult(format, { apiVersion: "v1", kind: "List", items }, () => "");
  else process.stdout.write(items.map((item) => `---\n${toYaml(item)}`).join(""));
}

/** Progress and messages go to standard error, so that results can be piped. */
export function say(message: string): void {
  process.stderr.write(`${plain(message)}\n`);
}

const warned = new Set<string>();

export function warn(message: string): void {
  if (!warned.has(message)) say(`Warning: ${message}`);
  warned.add(message);
}
