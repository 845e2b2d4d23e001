import { type Reader, span, tablesOf } from "../reader.ts";

export default {
  repository: "aws/aws-node-termination-handler",
  path: "README.md",
  kind: "tested",
  range(text, { version }) {
    const [head, ...rows] = tablesOf(text).find(([first]) => first?.[0] === "NTH Release") ?? [];
    if (!head) throw new Error("no table has a row for each release");
    const row = rows.find(([release]) => release === `v${version}`);
    return row && span(head.filter((_, at) => row[at] === "✅").join(" "));
  },
} satisfies Reader;
