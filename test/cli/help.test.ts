import { expect, test } from "vitest";
import { buildProgram } from "../../src/cli/program.ts";

const commandsBelow = (command) =>
  command
    .createHelp()
    .visibleCommands(command)
    .filter((each) => each.name() !== "help")
    .flatMap((each) => [each, ...commandsBelow(each)]);
const pathOf = (command) => (command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name());
const commands = commandsBelow(buildProgram());

function examplesOf(command) {
  let help = "";
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  return help.split("\nExamples:\n")[1]?.match(/addonctl .*/g) ?? [];
}

test.each(commands.map((command) => [pathOf(command), command]))(
  "%s has examples with real options",
  (path, command) => {
    const examples = examplesOf(command);
    expect(examples.filter((example) => example.startsWith(path))).not.toEqual([]);
    for (const example of examples) {
      const [line] = example.replace(/"[^"]*"|'[^']*'/g, "quoted").split(/ [|>#&]/);
      const used = commands.findLast((each) => `${line} `.startsWith(`${pathOf(each)} `));
      const known = used.options.flatMap(({ long, short }) => [long, short]);
      expect(known, example).toEqual(expect.arrayContaining(line.match(/(?<= )--?[a-z][\w-]*/g) ?? []));
    }
  },
);
