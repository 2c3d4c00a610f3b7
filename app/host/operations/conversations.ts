import { Fault } from "../../../core/contract/fault.ts";
import { hostWords } from "../../../core/wording/host.ts";
import { confinedTo, maySee, visibleConversation } from "../caller.ts";
import { conversationView } from "../views/conversation.ts";
import { ALL, taskView } from "../views/task.ts";
import { api } from "./base.ts";

export const conversations = {
  list: api.conversations.list.handler(({ context, input }) =>
    context.store.conversations
      .list({ ...input, owner: confinedTo(context.caller) })
      .map((each) => conversationView(context, each)),
  ),

  get: api.conversations.get.handler(({ context, input }) =>
    conversationView(context, visibleConversation(context.store, context.caller, input.conversation)),
  ),

  update: api.conversations.update.handler(({ context, input }) => {
    const { store } = context;
    const was = visibleConversation(store, context.caller, input.conversation);
    const { name = was.name, pinned = was.pinned, archived = was.archived, usesMemory = was.usesMemory } = input;
    const conversation = { ...was, name, pinned, archived, usesMemory };
    store.transaction(() => store.conversations.save(conversation));
    return conversationView(context, conversation);
  }),

  delete: api.conversations.delete.handler(({ context, input }) =>
    context.queue.deleteConversations([visibleConversation(context.store, context.caller, input.conversation).id]),
  ),

  export: api.conversations.export.handler(({ context, input }) => {
    const conversation = visibleConversation(context.store, context.caller, input.conversation);
    const tasks = context.store.tasks.list({ conversation: conversation.id, limit: ALL }).reverse();
    return {
      conversation: conversationView(context, conversation),
      tasks: tasks.map((task) => taskView(context, task, ALL)),
    };
  }),
};

export const attachments = {
  get: api.attachments.get.handler(({ context: { store, caller }, input }) => {
    const found = store.attachments.get(input.attachment);
    if (!found || !maySee(store, caller, found.conversation)) {
      throw new Fault("not_found", hostWords.noAttachment({ id: input.attachment }));
    }
    return { mediaType: found.mediaType, base64: found.bytes.toString("base64") };
  }),
};
