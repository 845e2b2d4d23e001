import { dirname, join, resolve } from "node:path";
import ts from "typescript";

/** Writes the declarations of a source file and of those that its types come from, and of no others. */
export function writeDeclarations(root, entry) {
  const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const files = new Set([join(root, entry)]);
  const program = ts.createProgram([...files], { ...options, declaration: true, emitDeclarationOnly: true });
  for (const file of files) {
    const { diagnostics } = program.emit(program.getSourceFile(file), (path, text) => {
      ts.sys.writeFile(path, text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (fileName.startsWith(".")) files.add(resolve(dirname(file), fileName));
      }
    });
    if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
}
