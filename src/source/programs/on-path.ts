import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

/** Every program of this name in KUBEBUILDER_ASSETS and on PATH, in that order. */
export function programsOnPath(name: string): string[] {
  const directories = [process.env.KUBEBUILDER_ASSETS ?? "", ...(process.env.PATH ?? "").split(delimiter)];
  const file = process.platform === "win32" ? `${name}.exe` : name;
  // A relative entry would run whatever a checked-out catalog holds under that name.
  return directories
    .filter((directory) => isAbsolute(directory))
    .map((directory) => join(directory, file))
    .filter(isProgram);
}

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
