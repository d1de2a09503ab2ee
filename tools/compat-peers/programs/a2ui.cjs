// An agent that draws a surface through the tool that the middleware gives it. All is loaded by `require`.
const { A2UIMiddleware } = require("@ag-ui/a2ui-middleware");
const { AbstractAgent, Middleware } = require("@ag-ui/client");
const { from } = require("rxjs");

const args = JSON.stringify({
  surfaceId: "greeting",
  components: [{ id: "root", component: "Text", text: "Hello" }],
});

class Drawer extends AbstractAgent {
  run({ threadId, runId, tools }) {
    return from([
      { type: "RUN_STARTED", threadId, runId },
      { type: "TOOL_CALL_CHUNK", toolCallId: "draw", toolCallName: tools[0].name },
      ...args.match(/.{1,16}/g).map((delta) => ({ type: "TOOL_CALL_CHUNK", delta })),
      { type: "RUN_FINISHED", threadId, runId },
    ]);
  }
}

const middleware = new A2UIMiddleware({ injectA2UITool: true });
const agent = new Drawer().use(middleware);
agent.runAgent().then(() => {
  console.log(JSON.stringify({ extendsOurs: middleware instanceof Middleware, messages: agent.messages }));
});
