import type { TaskView } from "../../../app/api/task.ts";
import { addShop } from "../../../test/support/flow-app.ts";
import { startTestHost } from "../../../test/support/host.ts";
import { median, type Row, time } from "../measure.ts";

const TAPS = 10;

export async function measure(): Promise<Row[]> {
  const running = await startTestHost();
  try {
    const { api, phone } = running;
    addShop(phone);
    const request = ["open Shop", "tap Steps", ...Array(TAPS - 1).fill("tap Next")].join(", then ");
    const completed = async (started: Promise<TaskView>): Promise<string> => {
      const { id, status, summary } = await started;
      if (status !== "completed") throw new Error(`The task is ${status}: ${summary}`);
      return id;
    };
    const task = await completed(api.tasks.run({ request, allow: ["change"] }));
    const saving = await time(20, async () => {
      await api.workflows.save({ ...(await api.workflows.draft({ task })), name: "Steps", replace: true });
    });
    const replays = await time(3, () => completed(api.workflows.run({ workflow: "Steps" })), 1);
    if (!phone.ui.texts().includes(`Step ${TAPS - 1}`)) throw new Error("The replay did not reach the last step");
    const previews = await time(50, () =>
      api.schedules.preview({ when: "every weekday at 7:30", zone: "Europe/Berlin" }),
    );
    return [
      { work: `Save a task of ${TAPS} taps as a workflow`, ours: median(saving), unit: "ms" },
      { work: "Replay it, for each tap", ours: median(replays) / TAPS, unit: "ms" },
      { work: "Read a schedule's words, and find five runs", ours: median(previews), unit: "ms" },
    ];
  } finally {
    await running.close();
  }
}
