import { type IsOneLine, YamlEditor } from "../../input/yaml-editor.ts";
import type { Package } from "../../model/package.ts";
import type { PackageFile } from "../../model/package-file.ts";
import { parsePackage } from "../package-file.ts";

/** A package's file on its way through an update. Each stage reads one draft and gives the next. */
export interface Draft {
  file: string;
  text: string;
  written: PackageFile;
  pkg: Package;
  warnings: string[];
}

export async function draftOf(text: string, file: string): Promise<Draft> {
  return { file, text, ...(await parsePackage(text, file)) };
}

/** A patch is one line, and so are a range's evidence and the kinds of an API. */
const isOneLine: IsOneLine = (value, keys) => {
  if (keys.join() === "series,releases") return !Array.isArray(value) && !("provides" in value);
  return (
    ["evidence", "otherCharts"].includes(keys.at(-1) ?? "") || (Array.isArray(value) && keys.at(-2) === "provides")
  );
};

export async function edited(draft: Draft, change: (editor: YamlEditor) => void | Promise<void>): Promise<Draft> {
  const editor = new YamlEditor(draft.text, draft.file, isOneLine);
  await change(editor);
  const text = String(editor);
  return text === draft.text ? draft : draftOf(text, draft.file);
}
