import { Thread } from "@runwire/client";
import { AgentCapabilitiesSchema } from "@runwire/protocol";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";

/** A thread whose agent answers the nth request with the nth list of events, inside a run. */
function scripted(...replies: object[][]) {
  const inputs: any[] = [];
  const thread = new Thread({
    async *transport(input) {
      const ids = { threadId: input.threadId, runId: input.runId };
      const events = replies[inputs.push(input) - 1] ?? [];
      yield* [{ type: "RUN_STARTED", ...ids }, ...events, { type: "RUN_FINISHED", ...ids }];
    },
  });
  return { thread, inputs };
}

function call(toolCallId: string, delta: string) {
  return { type: "TOOL_CALL_CHUNK", toolCallId, toolCallName: "reserve", delta };
}

describe("a thread", () => {
  it("makes a new id for every run and every message", async () => {
    const { thread, inputs } = scripted([call("c1", "{}"), call("c2", "{}")]);
    const tools = [{ name: "reserve", description: "Holds a book", execute: () => "held" }];
    await thread.send("Again", { tools });
    await thread.send("Again", { tools });

    expect(new Set(inputs.map(({ runId }) => runId)).size).toBe(3);
    const made = thread.messages.filter(({ role }) => role !== "assistant");
    expect(made.map(({ role }) => role)).toEqual(["user", "tool", "tool", "user"]);
    expect(new Set(made.map(({ id }) => id)).size).toBe(4);
  });

  it("runs a tool only on arguments that fit its parameters", async () => {
    const { thread, inputs } = scripted([
      call("mistyped", '{"copies":"all"}'),
      call("unparsed", '{"copies":'),
      call("fitting", '{"copies":2}'),
    ]);
    const execute = vi.fn((_args: unknown) => "held");
    const parameters = z.object({ copies: z.number() });
    await thread.send("Hold it", {
      tools: [{ name: "reserve", description: "Holds a book", parameters, execute }],
    });

    expect(execute.mock.calls.map(([args]) => args)).toEqual([{ copies: 2 }]);
    const answers = inputs[1].messages.filter(({ role }: any) => role === "tool");
    expect(answers.map(({ toolCallId, error }: any) => [toolCallId, error !== undefined])).toEqual([
      ["mistyped", true],
      ["unparsed", true],
      ["fitting", false],
    ]);
  });

  it("does not offer an agent's own tools back to it", async () => {
    // The echo of the input is the one place where a list of tools reaches the client, which does take from it.
    const reserve = { name: "reserve", description: "Holds a book" };
    const added = { id: "added", role: "system", content: "Be brief." } as const;
    const inputs: any[] = [];
    const thread = new Thread({
      async *transport(input) {
        inputs.push(input);
        const ids = { threadId: input.threadId, runId: input.runId };
        const tools = [reserve, { name: "search", description: "The agent's own" }];
        yield { type: "RUN_STARTED", ...ids, input: { ...input, messages: [added], tools } };
        yield { type: "RUN_FINISHED", ...ids };
      },
    });
    await thread.run({ tools: [reserve] });
    await thread.run({ tools: [reserve] });

    expect(inputs[1].messages).toEqual([added]);
    expect(inputs[1].tools.map(({ name }: any) => name)).toEqual(["reserve"]);
  });
});

describe("a declaration of capabilities", () => {
  const read = (value: unknown) => AgentCapabilitiesSchema.safeParse(value);

  it("declares subagents under that spelling alone", () => {
    expect(read({ multiAgent: { subagents: [{ name: "scout" }] } }).success).toBe(true);
    // The same nameless entry is judged under the declared key, and is unknown material under the other.
    expect(read({ multiAgent: { subagents: [{}] } }).success).toBe(false);
    expect(read({ multiAgent: { subAgents: [{}] } }).success).toBe(true);
  });

  it("keeps an omitted capability apart from a denied one", () => {
    expect(read({ state: { deltas: false } }).data).toStrictEqual({ state: { deltas: false } });
  });

  it("accepts unknown members and refuses malformed ones without throwing", () => {
    const open = { custom: { "acme.tier": null }, identity: { metadata: { "acme.team": ["a"] } } };
    expect(read({ ...open, telepathy: true }).data).toMatchObject(open);
    expect(read({ ...open, tools: { supported: "yes" } }).data).toBeUndefined();
  });
});
