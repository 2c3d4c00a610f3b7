import { placeWords, secretWords as words } from "../../../core/wording/cli/models.ts";
import { type CommandSpec, EXIT } from "../command.ts";
import { needed, oneOf } from "../options.ts";
import { table } from "../terminal/text.ts";

export const secret: CommandSpec<object, [action?: string, name?: string]> = {
  usage: "secret [action] [name]",
  about: words.about(),
  examples: ["secret list", "secret set bank-pin", "secret delete bank-pin"],
  async run(cli, _options, given = "list", named) {
    const action = oneOf("action", given, ["list", "set", "delete"]);
    if (action === "list") {
      const found = await (await cli.api()).secrets.list();
      if (found.length === 0) return cli.tell(found, words.none());
      const rows = found.map(({ name, place }) => [name, cli.say(placeWords[place]())]);
      cli.print(found, () => table(cli.say(words.columns()).split("|"), rows));
      return EXIT.done;
    }
    const name = needed("name", named);
    const { secrets } = await cli.api();
    if (action === "delete") {
      await secrets.delete({ name });
      return cli.tell({ deleted: name }, words.deleted({ name }));
    }
    const { readHidden } = await import("../terminal/hidden.ts");
    const saved = await secrets.set({ name, value: await readHidden(cli, words.prompt({ name })) });
    return cli.tell(saved, words.saved({ name: saved.name, place: placeWords[saved.place]() }));
  },
};
