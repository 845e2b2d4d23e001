import { rolesNeeded } from "../../engine.ts";
import type { RbacOptions } from "../grammar/controller.ts";
import { printObjects, warn } from "../output.ts";
import { placedIn, readRequest } from "../request.ts";
import { loadSubject, prepareOptionsOf } from "../subject.ts";
export async function rbac(names: string[], options: RbacOptions): Promise<void> {
  const { request, wanted } = await readRequest(names, options);
  const subject = await loadSubject(options, { wanted, about: request });
  const settings = { ...prepareOptionsOf(options), statusOnly: options.statusOnly };
  const roles = await rolesNeeded(subject, request, settings).catch(placedIn(wanted));
  if (roles.length === 0) warn("No add-on is installed or wanted, so no role is needed.");
  printObjects(options.output, roles);
}
