import { helpWords } from "../../../core/wording/cli/help.ts";
import { type CommandSpec, EXIT, nameOf } from "../command.ts";
import { oneOf } from "../options.ts";

const EVERYWHERE = "--demo --json --help";

/** The long flags of each command. */
type Flags = [command: string, flags: string[]][];

function bash(commands: Flags): string[] {
  return [
    "_antrean() {",
    "  local word command= words",
    `  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do [[ -z $command && $word != -* ]] && command=$word; done`,
    "  case $command in",
    `    "" | help) words="${commands.map(([name]) => name).join(" ")} --version" ;;`,
    ...commands.map(([name, flags]) => `    ${name}) words="${flags.join(" ")}" ;;`),
    "  esac",
    `  word=\${COMP_WORDS[COMP_CWORD]}`,
    `  [[ -n $command && $command != help && $word != -* ]] && return`,
    `  COMPREPLY=($(compgen -W "$words ${EVERYWHERE}" -- "$word"))`,
    "}",
    "complete -o default -F _antrean antrean",
  ];
}

function zsh(commands: Flags): string[] {
  return ["autoload -U +X bashcompinit && bashcompinit", ...bash(commands)];
}

function fish(commands: Flags): string[] {
  const long = (flags: string): string => flags.replace(/(^| )--/g, "$1-l ");
  return [
    `complete -c antrean ${long(EVERYWHERE)}`,
    `complete -c antrean -f -n __fish_use_subcommand -a "${commands.map(([name]) => name).join(" ")}"`,
    ...commands
      .filter(([, flags]) => flags.length > 0)
      .map(([name, flags]) => `complete -c antrean -n "__fish_seen_subcommand_from ${name}" ${long(flags.join(" "))}`),
  ];
}

const SHELLS = { bash, zsh, fish };

export function completionOf(commands: CommandSpec[]): CommandSpec<object, [shell: string]> {
  return {
    usage: "completion <shell>",
    about: helpWords.completion(),
    examples: ["completion bash >> ~/.bashrc", "completion fish > ~/.config/fish/completions/antrean.fish"],
    async run(cli, _options, shell) {
      const flags: Flags = commands.map((command) => [
        nameOf(command),
        (command.options ?? []).flatMap((option) => option.flags.match(/--[\w-]+/g) ?? []),
      ]);
      const lines = SHELLS[oneOf("completion", shell, ["bash", "zsh", "fish"])](flags);
      cli.print({ script: lines.join("\n") }, () => lines);
      return EXIT.done;
    },
  };
}
