import type { Risk } from "../../core/contract/vocabulary.ts";
import type { Approval, Task } from "../../core/store/records.ts";
import type { Judge } from "./judge.ts";
import { drawCall } from "./planner.ts";
import type { Life, SimPhone, World } from "./world.ts";

export interface Scene {
  world: World;
  judge: Judge;
  /** Oldest first. */
  active: Task[];
  /** Every card that the person has seen, answered or not. */
  cards: Approval[];
  requests: number;
  life: Life;
  crash(afterCommits: number): void;
}

const phoneOf = ({ world }: Scene) => world.dice.pick(world.phones) as SimPhone;

function onTask(act: (scene: Scene, task: Task) => void, among = (scene: Scene) => scene.active) {
  return (scene: Scene) => {
    const task = scene.world.dice.pick(among(scene));
    if (task) act(scene, task);
  };
}

/** Mostly one of the latest cards, and sometimes one long gone, for a late or a double answer. */
function onCard(act: (scene: Scene, card: Approval) => void) {
  return (scene: Scene) => {
    const { dice } = scene.world;
    const pending = scene.cards.filter(({ id }) =>
      scene.active.some(({ wait }) => wait?.kind === "approval" && wait.approval === id),
    );
    const card = dice.pick(dice.oneIn(5) ? scene.cards : pending);
    if (card) act(scene, card);
  };
}

/** As the host does it: the change is made at once, and acknowledged when its commit comes, unless a crash is first. */
function setGoing(scene: Scene, change: () => Task) {
  const { life, judge } = scene;
  let task: Task | undefined;
  let refusal: unknown;
  const committed = judge.host.queue.setGoing(() => {
    try {
      task = change();
      return task;
    } catch (error) {
      refusal = error;
      throw error;
    }
  });
  committed.catch(() => life.dead || judge.commitLost());
  if (!task) throw refusal;
  return {
    task,
    onDisk: (then: () => void) =>
      void committed.then(
        () => life.dead || then(),
        () => {},
      ),
  };
}

function request(scene: Scene) {
  const { world, judge } = scene;
  const { dice } = world;
  const conversation = `talk${dice.below(12)}`;
  const request = `${conversation}.${scene.requests++}`;
  const planner = dice.pick(["reader", "reader", "model", "model", "flow", "call", "inbox"] as const) ?? "reader";
  const risks = (["change", "external"] satisfies Risk[]).filter(() => dice.oneIn(2));
  const input = planner === "call" ? drawCall(dice, request) : undefined;
  const settings = {
    principal: { kind: "person" } as const,
    device: phoneOf(scene).id,
    grants: [{ risks }],
    unattended: dice.oneIn(12),
  };
  const { queue } = judge.host;
  const going = setGoing(scene, () => queue.create({ conversation, request, planner, input, ...settings }));
  judge.created(going.task, risks);
  going.onDisk(() => judge.acknowledged(going.task));
}

const stopped = ({ judge }: Scene) => judge.host.store.tasks.withStatus("stopped");
const asking = ({ active }: Scene) => active.filter(({ status }) => status === "waiting_clarification");
const open = ({ active }: Scene) => active.filter(({ planner }) => planner === "inbox");

const reply = ({ world, judge }: Scene, task: Task) =>
  judge.host.queue.reply(task.id, world.dice.pick(["it happened", "try again", "give up", "yes, approve"]) ?? "");

/** A fault lasts for a while, and is mended more readily than it comes. */
function fault(broken: Partial<SimPhone>) {
  return (scene: Scene) => {
    const phone = phoneOf(scene);
    scene.world.troubled.add(phone);
    scene.world.change(phone, broken);
  };
}

export const HEALTHY = { state: "online", inUse: false, locked: false, refuses: false } as const;

/** Each with its weight. */
export const MOVES: Record<string, [number, (scene: Scene) => void]> = {
  deliver: [110, ({ world }) => world.deliverOne()],
  request: [14, request],
  submit: [
    6,
    onTask((scene, { id, request }) => {
      const key = `${request}.${scene.requests++}`;
      const call = scene.world.dice.oneIn(4) ? undefined : { ...drawCall(scene.world.dice, key), key };
      const going = setGoing(scene, () => scene.judge.host.queue.submit(id, call));
      if (call) going.onDisk(() => scene.judge.acknowledged({ id: key }));
    }, open),
  ],
  approve: [
    30,
    onCard((scene, card) => {
      const { world, judge } = scene;
      const forTask = world.dice.oneIn(8);
      const going = setGoing(scene, () => judge.host.queue.approve(card.id, forTask ? "task" : "once"));
      judge.approved(card, forTask);
      going.onDisk(() => judge.acknowledged(card));
    }),
  ],
  deny: [
    3,
    onCard(({ world, judge }, card) => {
      judge.host.queue.deny(card.id, world.dice.oneIn(2) ? "try again" : undefined);
      judge.decided(card);
      judge.acknowledged(card);
    }),
  ],
  answer: [10, onTask(reply, asking)],
  steer: [2, onTask(reply)],
  stop: [4, onTask(({ judge }, { id }) => judge.stopped(judge.host.queue.stop(id).id))],
  close: [1, onTask(({ judge }, { id }) => judge.stopped(judge.host.queue.close(id).id))],
  resume: [
    8,
    onTask(({ judge }, { id }) => {
      judge.host.queue.resume(id);
      judge.resuming(id);
    }, stopped),
  ],
  takeOver: [
    1,
    (scene) => {
      const phone = phoneOf(scene);
      const [{ id }, { judge }] = [phone, scene];
      scene.world.troubled.add(phone);
      judge.host.queue
        .takeOver(id)
        .then(() => judge.host.queue.turns(id).holder?.kind === "person" && judge.takenOver.add(id));
    },
  ],
  mend: [
    14,
    (scene) => {
      const phone = phoneOf(scene);
      scene.judge.takenOver.delete(phone.id);
      try {
        // A full disk refuses this, and then the person still has the phone to hand back.
        scene.judge.host.queue.handBack(phone.id);
        scene.world.troubled.delete(phone);
      } finally {
        scene.world.change(phone, HEALTHY);
      }
    },
  ],
  unplug: [1, fault({ state: "offline" })],
  unauthorise: [1, fault({ state: "unauthorized" })],
  touch: [1, fault({ inUse: true })],
  lock: [1, fault({ locked: true })],
  revoke: [1, fault({ refuses: true })],
  changeScreen: [4, (scene) => phoneOf(scene).amount++],
  changeSetting: [1, (scene) => Object.assign(phoneOf(scene), { mode: "by hand" })],
  seconds: [10, ({ world }) => world.clock.advance(world.dice.below(25_000))],
  minutes: [1, ({ world }) => world.clock.advance(world.dice.below(20 * 60_000))],
  sleep: [1, ({ world }) => world.clock.jump(world.dice.below(world.dice.oneIn(4) ? 3_600_000 : 60_000))],
  fillDisk: [2, ({ world }) => Object.assign(world, { room: Array.from({ length: 5 }, () => world.dice.oneIn(2)) })],
  crash: [2, (scene) => scene.crash(scene.world.dice.below(6))],
};
