import type { Store } from "../../core/store/store.ts";

/** Gives a task more pictures than a deletion takes at once. Returns the way to count those that are left. */
export function addPictures(store: Store, task: string, count = 200) {
  const owner = store.tasks.get(task);
  if (!owner) throw new Error(`No task ${task}`);
  const ids = Array.from({ length: count }, () => store.attachments.add(owner, Buffer.of(1), { mediaType: "x" }).id);
  return () => ids.filter((id) => store.attachments.get(id)).length;
}
