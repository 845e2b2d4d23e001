import { compareVersions, parseVersion } from "../../model/version.ts";
import { readRevision } from "../../state/revision.ts";
import type { StoredAddon } from "../../state/stored.ts";
import { policyOf } from "../policy.ts";
import { unlessTransient } from "./blame.ts";
import type { Goal } from "./planning.ts";
import type { Round } from "./round.ts";

/** Moves add-ons along their channels, as far as each one's `updates` allows. */
export class Updates {
  /** The releases that each add-on has been on, as of its newest revision. */
  private pasts = new Map<string, { revision?: number; versions: string[] }>();

  async goal(round: Round): Promise<Goal> {
    const followers = round.addons.filter(
      (addon) => addon.current && !round.holds.has(addon.name) && (policyOf(addon).updates ?? "none") !== "none",
    );
    const pasts = await Promise.all(
      followers.map(async (addon) => [addon.name, await this.pastOf(round, addon)] as const),
    );
    this.pasts = new Map(pasts);
    const bars = (name: string, version: string): string | undefined => {
      const addon = round.addon(name);
      const installed = addon?.current?.release.version ?? "";
      if (policyOf(addon).updates === "patch" && minorOf(version) !== minorOf(installed))
        return "it takes patches only";
      // Someone went back on purpose, and only a release that they have not seen undoes that.
      const left = this.pasts.get(name)?.versions.filter((past) => compareVersions(past, installed) > 0) ?? [];
      return left.some((past) => compareVersions(version, past) <= 0) ? "it was rolled back" : undefined;
    };
    const mayMove = ({ name, current }: StoredAddon): boolean =>
      round.offer.packages
        .get(name)
        ?.releases.some(({ version }) => version !== current?.release.version && !bars(name, version)) === true;
    return { kind: "updates", addons: followers.filter(mayMove).map(({ name }) => name), bars };
  }

  private async pastOf({ context }: Round, { name, history, current }: StoredAddon) {
    const known = this.pasts.get(name);
    if (known && known.revision === current?.number) return known;
    const versions: string[] = [];
    for (const entry of history.filter(({ state, number }) => state === "deployed" && number !== current?.number)) {
      const revision = await readRevision(context.cluster, entry).catch(unlessTransient);
      if (revision?.action === "remove") versions.length = 0;
      else if (revision) versions.push(revision.release.version);
    }
    return { revision: current?.number, versions };
  }
}

function minorOf(version: string): string {
  const { major, minor } = parseVersion(version) ?? {};
  return `${major}.${minor}`;
}
