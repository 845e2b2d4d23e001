import type { Reader } from "../reader.ts";
import azureDisk from "./azuredisk-csi-driver.ts";

export default { ...azureDisk, repository: "kubernetes-sigs/blob-csi-driver" } satisfies Reader;
