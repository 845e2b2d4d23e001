import { plain } from "../plain.ts";

/** HTML that is safe to write. Anything else that is put into a template is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | Content[];

export function escapeMarkup(text: string): string {
  return plain(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(template: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(joined(template.flatMap((part, index) => [part.replace(/\n\s+/g, "\n"), sourceOf(values[index])])));
}

const MOST_COPIED = 1_000_000;

/** `join` copies its parts and `+` does not, which counts where a fleet's page is wrapped again and again. */
function joined(parts: string[]): string {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  return length > MOST_COPIED ? parts.reduce((all, part) => all + part) : parts.join("");
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return joined(content.map(sourceOf));
  return content === undefined || content === false ? "" : escapeMarkup(String(content));
}
