// What follows from one message of an A2A client: the next question, or a run of the agent.
import { type Part, TaskState } from "@a2a-js/sdk";
import type { ExecutionEventBus, RequestContext } from "@a2a-js/sdk/server";
import { PROTOCOL_VERSION, randomId } from "@runwire/core";
import type { Message, ResumeEntry, RunAgentInput } from "@runwire/protocol";
import type { Agent, Diagnostic } from "@runwire/server";
import { createDrop, type Drop } from "../../diagnose.js";
import type { ThreadStorage } from "../../storage.js";
import { textPart, toContent, valuePart } from "../parts.js";
import { TaskMemory } from "./memory.js";
import { answerFirst, QUESTIONS_KEY, type Questions, questionParts, toQuestions } from "./questions.js";
import { type Ended, runAgent } from "./run-agent.js";
import { TaskWriter } from "./task-writer.js";

export class Execution {
  readonly #request: RequestContext;
  readonly #writer: TaskWriter;
  readonly #memory: TaskMemory;
  readonly #diagnose: (diagnostic: Diagnostic) => void;
  readonly #drop: Drop;
  readonly #abort = new AbortController();

  constructor(
    request: RequestContext,
    bus: ExecutionEventBus,
    threads: ThreadStorage,
    diagnose: (diagnostic: Diagnostic) => void,
  ) {
    this.#request = request;
    this.#writer = new TaskWriter(bus, { taskId: request.taskId, contextId: request.contextId });
    this.#memory = new TaskMemory(threads, request);
    this.#diagnose = diagnose;
    this.#drop = createDrop({ diagnose });
  }

  /** It never rejects, because the A2A server would send the error's text to the client. */
  async start(agent: Agent, runId: string): Promise<void> {
    try {
      this.#writer.begin();
      const { task, userMessage, context } = this.#request;
      const questions = answerFirst(task, userMessage, this.#drop);
      if (questions && questions.open.length > 0) return this.#ask(questions);

      const resume = questions?.answers.map(({ interruptId, status, payload }) => ({
        interruptId,
        status,
        payload,
      }));
      // The task store has kept the questions, and a task takes each answer once.
      const answers = questions?.answers.filter((answer) => "interrupt" in answer) ?? [];
      const input = await this.#input(runId, resume);
      const { signal } = this.#abort;
      const finished = await runAgent(
        (run) => agent({ ...run, answers }),
        input,
        { context, signal },
        {
          onEvent: (event) => signal.aborted || this.#writer.write(event, this.#drop),
          onDiagnostic: this.#diagnose,
        },
      );
      await this.#end(finished);
    } catch (cause) {
      if (this.#abort.signal.aborted) return;
      this.#diagnose({
        level: "warning",
        code: "agent-failed",
        message: "The task could not be run.",
        cause,
      });
      this.#fail("The agent failed.");
    }
  }

  /** Nothing more is published after this. */
  abort(): void {
    this.#writer.endTexts();
    this.#abort.abort(new DOMException("The task was cancelled.", "AbortError"));
  }

  async #input(runId: string, resume: ResumeEntry[] | undefined): Promise<RunAgentInput> {
    const { contextId: threadId, task, userMessage, request } = this.#request;
    const { messages, state, own } = await this.#memory.recall();
    let added: Message[];
    if (!resume) {
      added = [this.#userMessage(userMessage.parts)];
    } else if (own) {
      added = own;
    } else {
      this.#drop("all but the first message of a resumed task, because `threads` no longer has them");
      added = [this.#userMessage(task?.history[0]?.parts ?? [])];
    }
    return {
      threadId,
      runId,
      protocolVersion: PROTOCOL_VERSION,
      messages: [...messages, ...added],
      state,
      tools: [],
      context: [],
      forwardedProps: request.metadata,
      resume,
    };
  }

  /** The id is our own, because a client that tries again may repeat its message's. */
  #userMessage(parts: readonly Part[]): Message {
    return { id: randomId(), role: "user", content: toContent(parts, this.#drop) };
  }

  async #end(finished: Ended): Promise<void> {
    const { outcome, messages } = finished;
    if (outcome.usage) this.#drop("the token usage");
    if (outcome.type === "cancelled") return this.#setStatus(TaskState.TASK_STATE_CANCELED);
    if (outcome.type === "interrupt") {
      await this.#memory.keep(finished, "waiting");
      return this.#ask(toQuestions(outcome.interrupts, messages));
    }
    // The caller has the part of the answer that fitted, and may ask for the rest.
    if (outcome.type === "error" && outcome.code === "length") await this.#memory.keep(finished, "completed");
    if (outcome.type !== "success") {
      return this.#fail(outcome.type === "error" ? outcome.message : "The agent did not complete its run.");
    }

    // In AG-UI this success hands the calls to the client. An A2A client cannot take them, and must not be told
    // that the work is done.
    if (finished.hasPendingCalls) {
      const message = "The agent ended its run while a tool call had no result.";
      this.#diagnose({ level: "warning", code: "call-unanswered", message });
      return this.#fail(message);
    }
    await this.#memory.keep(finished, "completed");
    this.#abort.signal.throwIfAborted();
    if (outcome.result !== undefined) this.#writer.artifact("result", valuePart(outcome.result));
    this.#setStatus(TaskState.TASK_STATE_COMPLETED);
  }

  #ask(questions: Questions): void {
    const parts = questions.open.slice(0, 1).flatMap(questionParts);
    this.#setStatus(TaskState.TASK_STATE_INPUT_REQUIRED, parts, { [QUESTIONS_KEY]: questions });
  }

  #fail(message: string): void {
    this.#setStatus(TaskState.TASK_STATE_FAILED, [textPart(message)]);
  }

  #setStatus(state: TaskState, parts?: Part[], metadata?: Record<string, unknown>): void {
    if (!this.#abort.signal.aborted) this.#writer.status(state, parts, metadata);
  }
}
