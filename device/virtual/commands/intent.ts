import { fullClassName, type Intent } from "../ui/app.ts";
import { MAIN } from "../ui/tasks.ts";

const LAUNCHER = "android.intent.category.LAUNCHER";

function setComponent(intent: Intent, component: string): void {
  const [packageName = "", name = ""] = component.split("/");
  Object.assign(intent, { packageName, className: fullClassName(packageName, name) });
}

/** Reads the arguments with which `am` and `pm` describe an intent. Every extra is kept as text. */
export function parseIntent(args: string[]): Intent {
  const intent: Intent = { categories: [], flags: 0, extras: {} };
  const rest = [...args];
  const next = (): string => rest.shift() ?? "";
  while (rest.length > 0) {
    const word = next();
    if (word === "-a") intent.action = next();
    else if (word === "-d") intent.data = next();
    else if (word === "-t") intent.type = next();
    else if (word === "-c") intent.categories.push(next());
    else if (word === "-p") intent.packageName = next();
    else if (word === "-n") setComponent(intent, next());
    else if (word === "-f") intent.flags |= Number(next());
    else if (word === "--activity-clear-task") intent.flags |= 0x8000;
    else if (word === "--user" || word === "--display" || word === "--esn") next();
    else if (/^(-e|--e[silfzud](a|al)?)$/.test(word)) intent.extras[next()] = next();
    else if (word.startsWith("-")) continue;
    else if (word.includes(":")) intent.data = word;
    else {
      if (word.includes("/")) setComponent(intent, word);
      else intent.packageName = word;
      if (!intent.action) Object.assign(intent, { action: MAIN, categories: [LAUNCHER] });
    }
  }
  return intent;
}

export function describeIntent({ action, categories, data, type, packageName, className, extras }: Intent): string {
  const name = className?.startsWith(`${packageName}.`) ? className.slice(packageName?.length) : className;
  const parts = [
    action && `act=${action}`,
    categories.length > 0 && `cat=[${categories}]`,
    data && `dat=${data}`,
    type && `typ=${type}`,
    className ? `cmp=${packageName}/${name}` : packageName && `pkg=${packageName}`,
    Object.keys(extras).length > 0 && "(has extras)",
  ];
  return `Intent { ${parts.filter(Boolean).join(" ")} }`;
}
