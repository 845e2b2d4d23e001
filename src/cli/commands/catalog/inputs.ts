import { declaredIn } from "../../../catalog/sources/choose.ts";
import { readWantedState } from "../../../input/user-files.ts";
import type { CatalogObject, Wish } from "../../../model/addon.ts";
import type { FetchOptions } from "../../../source/fetch-options.ts";
import type { CatalogCommandOptions } from "../../grammar/catalog.ts";
import { warn } from "../../output.ts";

export interface Inputs {
  wishes: Map<string, Wish>;
  catalogs: CatalogObject[];
  fetch: FetchOptions;
}

export async function readInputs({ file = [], offline, allowHost }: CatalogCommandOptions): Promise<Inputs> {
  const wanted = await readWantedState(file);
  return {
    wishes: new Map(wanted.wishes.map(({ name, wish }) => [name, wish])),
    catalogs: declaredIn(wanted),
    fetch: { offline, allowHosts: allowHost, warn },
  };
}
