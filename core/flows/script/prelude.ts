/**
 * Runs first in every sandbox: a function of the host's one call, the seed and the secret mark, which gives back the
 * function that runs a job. A replay must see the same time and the same random numbers, so both are replaced here.
 */
export const PRELUDE = `(host, seed, secretMark) => {
  const { parse, stringify } = JSON;
  const evaluate = eval;
  const global = globalThis;
  let logs = [];
  // Twenty readings take a millisecond, so a script that loops until a time gets there. The host then waits for it.
  let ticks = 0;
  const time = () => Math.floor(ticks / 20);
  const reach = (now) => { ticks = Math.max(ticks, now * 20); };
  const now = () => { ticks++; return time(); };
  const ask = (question) => {
    const answer = parse(host(stringify(question)));
    if ("error" in answer) throw new Error(answer.error);
    reach(answer.now ?? 0);
    return answer.value;
  };

  const RealDate = Date;
  RealDate.now = now;
  global.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
    construct: (target, values, type) => Reflect.construct(target, values.length ? values : [now()], type),
    apply: () => String(new RealDate(now())),
  });
  delete global.performance;
  Math.random = () => {
    seed = (seed + 0x9e3779b9) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };

  const show = (value) => (typeof value === "object" && !(value instanceof Error) ? stringify(value) : String(value));
  const log = (...values) => { if (logs.length < 100) logs.push(values.map(show).join(" ").slice(0, 2000)); };
  const request = (url, options) => ask({ kind: "http", url: String(url), options, now: time() });
  const by = (method) => (url, options) => request(url, { ...options, method });
  const fake = (provider, method) => (...values) => ask({ kind: "fake", provider, method, values });
  Object.assign(global, {
    output: {},
    maestro: { platform: "android" },
    console: { log, info: log, warn: log, error: log, debug: log },
    json: (text) => parse(text),
    relativePoint: (x, y) => Math.ceil(x * 100) + "%," + Math.ceil(y * 100) + "%",
    http: { request, get: by("GET"), post: by("POST"), put: by("PUT"), delete: by("DELETE") },
    secret: (name) => secretMark + name,
    faker: new Proxy({}, {
      get: (_, provider) => provider === "expression"
        ? fake("", provider)
        : () => new Proxy({}, { get: (_, method) => fake(provider, method) }),
    }),
  });
  // Flows count on a variable that nobody set being undefined, and no error.
  Object.setPrototypeOf(global, new Proxy(Object.prototype, { has: () => true }));

  return (text) => {
    const job = parse(text);
    logs = [];
    reach(job.now);
    try {
      for (const [object, name, ...value] of job.changes) {
        const owner = object === "globalThis" ? global : global[object];
        if (value.length > 0) owner[name] = value[0];
        else if (!delete owner[name]) owner[name] = undefined;
      }
      // What a script file declares stays its own, but a var in an expression lasts.
      const value = evaluate(job.file ? "(function () {" + job.code + "\\n})(), undefined" : job.code);
      return stringify({ logs, now: time(), value: job.asJson ? value : String(value) });
    } catch (error) {
      const line = job.file && /<input>:(\\d+)/.exec(error?.stack)?.[1];
      return stringify({ logs, error: (line ? job.file + ":" + line + ": " : "") + String(error).slice(0, 2000) });
    }
  };
}`;
