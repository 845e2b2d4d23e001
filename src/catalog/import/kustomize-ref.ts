const HOST = /^(?:(?:https?|ssh):\/\/[^/]+\/|[\w.-]+@[\w.-]+:|(?:[\w-]+\.)+[a-z]+[/:])/i;

export interface RemoteKustomization {
  repository: string;
  path: string;
  /** Empty: the default branch. */
  ref: string;
}

/** Splits one of kustomize's remote targets, such as `github.com/org/repo//overlays/dev?ref=v1.0.6`. */
export function parseKustomizeRef(text: string): RemoteKustomization | undefined {
  const [address = "", query] = text.replace(/^git::/, "").split("?");
  const host = (HOST.exec(address) ?? /^file:\/\/\//.exec(address))?.[0];
  if (!host) return undefined;
  const rest = address.slice(host.length);
  // The repository ends at the first of these marks that is there, or else after its owner and name.
  const [, repository = rest, path = ""] =
    [
      /^(.*?_git\/[^/]+)(.*)$/,
      /^(.+?)\/\/(.*)$/,
      /^(.+?\.git)(\/.*)?$/,
      ...(host.startsWith("file:") ? [] : [/^([^/]+\/[^/]+)(.*)$/]),
    ]
      .map((pattern) => pattern.exec(rest))
      .find(Boolean) ?? [];
  const parameters = new URLSearchParams(query?.replaceAll("+", "%2B"));
  return {
    repository: (/:\/\/|@/.test(host) ? host : `https://${host.slice(0, -1)}/`) + repository,
    path: path.replace(/^\/+|\/+$/g, "") || ".",
    ref: parameters.get("ref") ?? parameters.get("version") ?? "",
  };
}
