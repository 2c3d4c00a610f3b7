import type { z } from "zod";
import { Fault, isFault } from "../../../core/contract/fault.ts";
import { flowStepOutput, type Held, redact } from "../../../core/contract/flow-steps.ts";
import type { Intent, ReadContext, Tool } from "../../../core/contract/tool.ts";
import type { Phone } from "../../phones/phone.ts";

export async function heldFor(context: ReadContext): Promise<Held> {
  const held = (await context.held?.()) as Held | undefined;
  if (!held) throw new Error("A flow's tool was called for a step that its planner does not hold");
  return held;
}

/**
 * Declares a tool for the flow planner alone. The step's stored input has its secrets masked: the tool works on the
 * real one, and whatever it gives back is masked before it is stored.
 */
export function flowTool<Input extends z.ZodObject, Facts, Aim = undefined>(
  tool: Omit<Tool<Phone, Input, typeof flowStepOutput, Facts, Aim>, "output" | "verify">,
): Tool<Phone> {
  type Stored = Intent<z.output<Input>, Facts, Aim>;
  async function unmasked<Result>(
    context: ReadContext,
    work: (input: z.output<Input>, secrets: string[]) => Promise<Result>,
  ): Promise<Result> {
    const { input, secrets } = await heldFor(context);
    try {
      return redact(await work(tool.input.parse(input), secrets), secrets);
    } catch (error) {
      throw isFault(error) ? new Fault(error.code, redact(error.reason, secrets)) : error;
    }
  }
  const declared: Tool<Phone, Input, typeof flowStepOutput, Facts, Aim> = {
    ...tool,
    output: flowStepOutput,
    onlyFor: "flow",
    prepare: (_stored, context) => unmasked(context, (input) => tool.prepare(input, context)),
    act: (intent: Stored, context) =>
      unmasked(context, (input, secrets) =>
        tool.act(
          { ...intent, input },
          { ...context, send: (description, ...rest) => context.send(redact(description, secrets), ...rest) },
        ),
      ),
  };
  return declared;
}
