import { declaredIn } from "../../../catalog/sources/choose.ts";
import type { FetchOptions } from "../../../fetch/fetch-options.ts";
import { readWantedState } from "../../../input/user-files.ts";
import type { CatalogObject, Wish } from "../../../model/addon.ts";
import type { CatalogCommandOptions } from "../../grammar/catalog.ts";
import { fetchOptionsOf } from "../../subject.ts";

export interface Inputs {
  wishes: Map<string, Wish>;
  catalogs: CatalogObject[];
  fetch: FetchOptions;
}

export async function readInputs(options: CatalogCommandOptions): Promise<Inputs> {
  const wanted = await readWantedState(options.file ?? []);
  return {
    wishes: new Map(wanted.wishes.map(({ name, wish }) => [name, wish])),
    catalogs: declaredIn(wanted),
    fetch: fetchOptionsOf(options),
  };
}
