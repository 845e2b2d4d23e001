import { dayOf } from "../../../src/model/duration.ts";
import { matched, type Reader, rowsOf, span } from "../reader.ts";

const rows = (text: string): string[][] => rowsOf(text, /^Ingress-NGINX version$/, /^k8s/, /^Supported$/);

export default {
  repository: "kubernetes/ingress-nginx",
  path: "README.md",
  kind: "supported",
  range: (text, { version }) => span(rows(text).find(([name]) => name === `v${version}`)?.[1]),
  // The series that were still marked as supported ended with the project.
  endOfLife(text, { series }) {
    if (!rows(text).some(([name, , mark]) => mark && name?.startsWith(`v${series}.`))) return true;
    const month = new Date(`1 ${matched(text, /maintenance will continue until (\w+ \d{4})/)} UTC`);
    return dayOf(new Date(Date.UTC(month.getUTCFullYear(), month.getUTCMonth() + 1, 0)));
  },
} satisfies Reader;
