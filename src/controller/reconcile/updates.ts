import { compareVersions, seriesOf } from "../../model/version.ts";
import { readRevision } from "../../state/revision.ts";
import type { StoredAddon } from "../../state/stored.ts";
import { policyOf } from "../policy.ts";
import { unlessTransient } from "./blame.ts";
import type { ReconcilePass } from "./pass.ts";
import type { Goal } from "./planning.ts";

/** Moves add-ons along their channels, as far as each one's `updates` allows. */
export class Updates {
  /** The releases that each add-on has been on, as of its newest revision. */
  private pasts = new Map<string, { revision?: number; versions: string[] }>();

  async goal(pass: ReconcilePass): Promise<Goal> {
    const followers = pass.addons.filter(
      (addon) => addon.current && !pass.holds.has(addon.name) && (policyOf(addon).updates ?? "none") !== "none",
    );
    const pasts = await Promise.all(
      followers.map(async (addon) => [addon.name, await this.pastOf(pass, addon)] as const),
    );
    this.pasts = new Map(pasts);
    const bars = (name: string, version: string): string | undefined => {
      const addon = pass.addon(name);
      const installed = addon?.current?.release.version ?? "";
      if (policyOf(addon).updates === "patch" && seriesOf(version) !== seriesOf(installed))
        return "it takes patches only";
      // Someone went back on purpose, and only a release that they have not seen undoes that.
      const left = this.pasts.get(name)?.versions.filter((past) => compareVersions(past, installed) > 0) ?? [];
      return left.some((past) => compareVersions(version, past) <= 0) ? "it was rolled back" : undefined;
    };
    const mayMove = ({ name, current }: StoredAddon): boolean =>
      pass.offer.packages
        .get(name)
        ?.releases.some(({ version }) => version !== current?.release.version && !bars(name, version)) === true;
    return { kind: "updates", addons: followers.filter(mayMove).map(({ name }) => name), bars };
  }

  private async pastOf({ context }: ReconcilePass, { name, history, current }: StoredAddon) {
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
