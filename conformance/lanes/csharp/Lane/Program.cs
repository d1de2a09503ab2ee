// The lane `csharp`: takes tasks as JSON lines on stdin, and reports what the client made of each (docs/sdks/lanes.md).
using System.Text;
using Runwire;

Console.InputEncoding = Console.OutputEncoding = new UTF8Encoding(encoderShouldEmitUTF8Identifier: false);
if (args is ["codec"])
{
    CodecLane.Serve();
    return;
}
using var connections = new SocketsHttpHandler { UseProxy = false, UseCookies = false };

Console.WriteLine(Json.Write(new
{
    Protocol = 1,
    Name = "csharp",
    Client = "the C# client in conformance/lanes/csharp",
    Encoding = "sse",
    FollowsRunwire = true,
    ProtocolVersion = Runwire.Protocol.ProtocolVersion.Current,
    Observes = (string[])
    [
        "outcome", "events", "messages", "state", "warnings",
        "request", "runOutcome", "result", "pendingToolCallIds", "interruptIds",
    ],
    // The client has no era shims, so `maxProtocolVersion` is not here, and fixtures that need it are not judged.
    Supports = (string[])
    [
        "headers", "messages", "state", "before",
        "parentRunId", "tools", "context", "forwardedProps", "resume", "answers",
    ],
}));

while (Console.ReadLine() is { } line)
{
    if (string.IsNullOrWhiteSpace(line)) continue;
    Console.WriteLine(Json.Write(await ObserveAsync(Json.Parse(line)!.AsObject())));
}

async Task<Dictionary<string, object?>> ObserveAsync(JsonObject task)
{
    using var http = new HttpClient(connections, disposeHandler: false);
    foreach (var (name, value) in task["client"]?["headers"]?.AsObject() ?? [])
    {
        http.DefaultRequestHeaders.TryAddWithoutValidation(name, (string?)value);
    }
    var thread = new AgentThread(http, new Uri((string)task["url"]!), (string)task["threadId"]!);
    thread.Messages.AddRange(task["messages"]?.AsArray().OfType<JsonObject>() ?? []);
    if (task.TryGetPropertyValue("state", out var state)) thread.State = state;

    // Only the last run is reported, and one that fails does not stop those after it.
    Dictionary<string, object?> answer = [];
    foreach (var run in task["runs"]!.AsArray()) answer = await RunAsync(thread, run!.AsObject());

    answer["id"] = task["id"];
    answer["messages"] = thread.Messages;
    answer["state"] = thread.State;
    answer["pendingToolCallIds"] = thread.PendingToolCallIds;
    answer["interruptIds"] = thread.Interrupts.Select(interrupt => interrupt.Id);
    if (thread.Outcome is { } outcome) answer["runOutcome"] = outcome.ToString().ToLowerInvariant();
    if (thread.Result is { } result) answer["result"] = result;
    return answer;
}

static async Task<Dictionary<string, object?>> RunAsync(AgentThread thread, JsonObject run)
{
    List<Event> events = [];
    List<Warning> warnings = [];
    Dictionary<string, object?> answer = new() { ["events"] = events, ["warnings"] = warnings };
    var toolResults = run["answers"]?.AsObject() ?? [];
    if (run.Remove("answers"))
    {
        // An application that runs tools leaves no call of the run before without an answer (TOOL-13).
        thread.CloseUnanswered();
    }

    thread.Warned += warnings.Add;
    try
    {
        await foreach (var next in thread.RunAsync(run)) events.Add(next);
        foreach (var id in thread.PendingToolCallIds)
        {
            if (events.OfType<ToolCallStartEvent>().LastOrDefault(e => e.ToolCallId == id) is not { } call) continue;
            if (toolResults.TryGetPropertyValue(call.ToolCallName, out var value)) thread.AddToolResult(id, value);
        }
        answer["outcome"] = "completed";
    }
    // Anything else is a fault in the client. It ends the process, so that it cannot pass for a rejection.
    catch (Exception error) when (error is ProtocolException or HttpRequestException or IOException)
    {
        answer["outcome"] = "failed";
        answer["error"] = new { error.Message, (error as ProtocolException)?.Rule };
    }
    thread.Warned -= warnings.Add;
    return answer;
}
