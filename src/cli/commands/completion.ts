import type { Command, Option } from "commander";

// Each script asks the program itself, so it never falls behind the commands. With no answer, it offers files.
const SCRIPTS = {
  bash: `_addonctl() {
  local IFS=$'\\n'
  COMPREPLY=($(addonctl __complete -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null | cut -f1))
}
complete -o default -F _addonctl addonctl`,
  zsh: `#compdef addonctl
_addonctl() {
  local -a found=(\${(f)"$(addonctl __complete -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then
    found=("\${(@)found/$'\\t'/:}")
    _describe addonctl found
  else
    _files
  fi
}
if [[ $funcstack[1] == _addonctl ]]; then _addonctl; else compdef _addonctl addonctl; fi`,
  fish: `function __addonctl
  set -l current (commandline -ct)
  set -l earlier (commandline -opc)
  set -e earlier[1]
  set -l found (addonctl __complete -- $earlier "$current" 2>/dev/null)
  if set -q found[1]
    printf '%s\\n' $found
  else
    __fish_complete_path "$current"
  end
end
complete -c addonctl -f -a '(__addonctl)'`,
};

type Candidate = [word: string, description?: string];

export function printScript(shell: keyof typeof SCRIPTS): void {
  process.stdout.write(`${SCRIPTS[shell]}\n`);
}

/** Prints what the last of `words` could become, one to a line, with a tab before its description. */
export function printCandidates(program: Command, words: string[]): void {
  // Bash makes three words of --output=json.
  const [current = "", ...earlier] = (words.at(-1) === "=" ? [...words, ""] : words)
    .filter((word) => word !== "=")
    .reverse();
  for (const candidate of candidatesAfter(program, earlier.reverse(), current)) {
    if (candidate[0].startsWith(current)) process.stdout.write(`${candidate.join("\t")}\n`);
  }
}

function candidatesAfter(program: Command, earlier: string[], current: string): Candidate[] {
  let command = program;
  let awaitsValue: Option | undefined;
  for (const word of earlier) {
    if (awaitsValue) awaitsValue = undefined;
    else if (word.startsWith("-")) awaitsValue = optionWithValue(command, word);
    else command = command.commands.find((each) => each.name() === word) ?? command;
  }
  if (awaitsValue) return awaitsValue.argChoices?.map((choice) => [choice]) ?? [];
  const [flag = "", value] = current.split("=");
  if (value !== undefined)
    return optionWithValue(command, flag)?.argChoices?.map((choice) => [`${flag}=${choice}`]) ?? [];
  const help = command.createHelp();
  if (current.startsWith("-")) {
    return help.visibleOptions(command).map(({ long, short = "", description }) => [long ?? short, description]);
  }
  return [
    ...help.visibleCommands(command).map((each): Candidate => [each.name(), each.summary() || each.description()]),
    ...command.registeredArguments.flatMap(({ argChoices = [] }) => argChoices.map((choice): Candidate => [choice])),
  ];
}

function optionWithValue(command: Command, flag: string): Option | undefined {
  return command.options.find(({ long, short, required }) => required && (long === flag || short === flag));
}
