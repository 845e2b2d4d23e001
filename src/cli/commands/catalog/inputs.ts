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
  const { wishes, catalogs } = await readWantedState(file);
  return {
    wishes: new Map(wishes.map(({ name, wish }) => [name, wish])),
    catalogs: catalogs.map(({ object }) => object),
    fetch: { offline, allowHosts: allowHost, warn },
  };
}
