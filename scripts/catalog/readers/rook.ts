import { matched, type Reader, span } from "../reader.ts";

export default {
  repository: "rook/rook",
  ref: "v{version}",
  path: "Documentation/Getting-Started/Prerequisites/prerequisites.md",
  kind: "supported",
  range(text) {
    const versions = matched(text, /^Kubernetes (?:versions )?(\*\*v1\..*) supported/m);
    // Old releases give a minimum alone, which is another kind of statement.
    return versions.includes("or higher") ? undefined : span(versions);
  },
} satisfies Reader;
