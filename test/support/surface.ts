import ts from "typescript";

/** Each export of a module with its type, spelled out down to other exports and the language's own types. */
export function surfaceOf(program, file) {
  const checker = program.getTypeChecker();
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
    .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const isType = (symbol) => symbol.flags & ts.SymbolFlags.Type;
  const names = new Map(exported.filter(isType).map((each) => [checker.getDeclaredTypeOfSymbol(each), each.name]));
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((node) => /\/(typescript\/lib|@types\/node)\//.test(node.getSourceFile().fileName));

  const typed = (symbol, isOptional) => {
    const type = checker.getTypeOfSymbol(symbol);
    const defined = isOptional && type.isUnion() ? checker.getNonNullableType(type) : type;
    return `${symbol.name}${isOptional ? "?" : ""}: ${named(defined)}`;
  };
  const parameters = (signature) =>
    signature.parameters.map((each) => typed(each, checker.isOptionalParameter(each.valueDeclaration))).join(", ");
  const named = (type) => names.get(type) ?? spelled(type);

  function spelled(type) {
    if (type.flags & ts.TypeFlags.Boolean) return "boolean";
    if (type.isUnion()) return type.types.map(named).sort().join(" | ");
    if (type.isIntersection()) return type.types.map(named).join(" & ");
    if (!(type.flags & ts.TypeFlags.Object)) return checker.typeToString(type);
    if (type.objectFlags & ts.ObjectFlags.ClassOrInterface && isBuiltIn(type.symbol)) return type.symbol.name;
    if (type.objectFlags & ts.ObjectFlags.Reference && isBuiltIn(type.symbol)) {
      return `${type.symbol.name}<${checker.getTypeArguments(type).map(named).join(", ")}>`;
    }
    const [call] = type.getCallSignatures();
    if (call) return `(${parameters(call)}) => ${named(call.getReturnType())}`;
    const members = [
      ...type
        .getProperties()
        .filter((each) => !isBuiltIn(each))
        .map((each) => typed(each, each.flags & ts.SymbolFlags.Optional)),
      ...checker.getIndexInfosOfType(type).map((index) => `[key: ${named(index.keyType)}]: ${named(index.type)}`),
    ];
    const text = members.sort().join("\n");
    return members.length === 1 && !text.includes("\n") ? `{ ${text} }` : `{\n${text.replace(/^/gm, "  ")}\n}`;
  }

  const entry = (symbol) =>
    isType(symbol)
      ? `${symbol.flags & ts.SymbolFlags.Class ? "class" : "type"} ${symbol.name} = ${spelled(checker.getDeclaredTypeOfSymbol(symbol))}`
      : `function ${typed(symbol, false)}`;
  return `${exported.map(entry).join("\n\n")}\n`;
}
