using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;

namespace Runwire;

/// <summary>How the agent ended a run (RUN-9). A stream that the client rejects has no outcome.</summary>
public enum RunOutcome { Success, Interrupt, Cancelled, Error }

/// <summary>
/// A conversation with one agent: runs it, and keeps the messages and the state that its events build.
/// </summary>
public sealed class AgentThread
{
    private readonly HttpClient http;
    private readonly Uri url;
    private readonly ToolCalls calls;
    private readonly ToolResults results;
    private readonly MessageFold fold;

    /// <summary>What <see cref="Result"/> goes back to if the latest run fails after it has finished.</summary>
    private JsonElement? earlierResult;

    public AgentThread(HttpClient http, Uri url, string id)
    {
        (this.http, this.url, Id) = (http, url, id);
        calls = new(Messages, Warn);
        results = new(Messages, calls);
        fold = new(Messages, calls, results, Warn);
    }

    public string Id { get; }

    /// <summary>The history, in the protocol's JSON. The application may change it between runs.</summary>
    public List<JsonObject> Messages { get; } = [];

    public JsonNode? State { get; set; } = new JsonObject();

    /// <summary>How the latest run ended. It is null during a run, and after one that nobody ended.</summary>
    public RunOutcome? Outcome { get; private set; }

    /// <summary>The result of the last run on the latest stream that succeeded (RUN-13).</summary>
    public JsonElement? Result { get; private set; }

    /// <summary>The calls that wait for the application to answer them (TOOL-12).</summary>
    public IReadOnlyList<string> PendingToolCallIds { get; private set; } = [];

    /// <summary>What the next run has to answer in <c>resume</c>. A failed run does not clear it (INT-7).</summary>
    public IReadOnlyList<Interrupt> Interrupts { get; private set; } = [];

    public event Action<Warning>? Warned;

    /// <summary>
    /// Makes one run, and gives each event once it has been applied. Whatever is thrown, what has arrived stays.
    /// </summary>
    /// <param name="options">
    /// Fields of the <see cref="RunAgentInput"/>, such as <c>runId</c>, <c>tools</c> and <c>resume</c>.
    /// </param>
    /// <param name="cancellation">Aborts the run.</param>
    /// <exception cref="ProtocolException">
    /// The input or the stream breaks a rule, or the agent refused the request.
    /// </exception>
    /// <exception cref="HttpRequestException">The agent cannot be reached.</exception>
    /// <exception cref="IOException">The connection broke.</exception>
    public async IAsyncEnumerable<Event> RunAsync(
        JsonObject? options = null, [EnumeratorCancellation] CancellationToken cancellation = default)
    {
        var input = RunInput.Build(this, options ?? [], Warn);
        (Outcome, Result, earlierResult) = (null, null, null);
        calls.BeginStream();
        var reader = new EventReader(Warn);
        await foreach (var frame in Sse.PostAsync(http, url, input, cancellation))
        {
            foreach (var next in reader.Read(frame))
            {
                fold.Apply(next);
                Apply(next);
                yield return next;
            }
        }
        reader.End();
    }

    /// <summary>
    /// Answers a pending call. Text is sent as it is, and so are parts; other data is sent as JSON text (TOOL-5).
    /// </summary>
    public void AddToolResult(string toolCallId, JsonNode? value, string? error = null)
    {
        static bool IsPart(JsonNode? item) => Enforcement.IsExactly(item, Shapes.ContentPart);
        var isContent = value.AsText() is not null || (value is JsonArray { Count: > 0 } list && list.All(IsPart));
        results.AddOwn(toolCallId, isContent ? value!.DeepClone() : Json.Write(value), error);
        PendingToolCallIds = [.. PendingToolCallIds.Where(pending => pending != toolCallId)];
    }

    /// <summary>Gives each pending call an error, because a provider refuses a call with no result (CALL-6).</summary>
    public void CloseUnanswered()
    {
        foreach (var id in PendingToolCallIds) results.AddPlaceholder(id, "The call was not answered.");
        PendingToolCallIds = [];
    }

    private void Apply(Event next)
    {
        switch (next)
        {
            case RunStartedEvent started:
                calls.BeginRun(Outcome, PendingToolCallIds);
                (Outcome, PendingToolCallIds, earlierResult) = (null, [], Result);
                CheckVersion(started.ProtocolVersion);
                break;
            case RunFinishedEvent finished:
                Finish(finished);
                break;
            case RunErrorEvent:
                (Outcome, PendingToolCallIds, Result) = (RunOutcome.Error, [], earlierResult);
                break;
            case ToolCallResultEvent result:
                CloseInterrupts(callId => callId == result.ToolCallId);
                break;
            case MessagesSnapshotEvent:
                CloseInterrupts(calls.AnsweredBySnapshot.Contains);
                break;
            case StateSnapshotEvent snapshot:
                State = snapshot.Snapshot.ToNode();
                break;
            case StateDeltaEvent delta:
                PatchState(delta);
                break;
        }
    }

    private void Finish(RunFinishedEvent finished)
    {
        Outcome = finished.Outcome switch
        {
            RunFinishedInterruptOutcome => RunOutcome.Interrupt,
            null or RunFinishedSuccessOutcome => RunOutcome.Success,
            // An outcome that a later version appends must not pass for a success.
            _ => RunOutcome.Cancelled,
        };
        if (Outcome == RunOutcome.Success) Result = finished.Result;
        Interrupts = (finished.Outcome as RunFinishedInterruptOutcome)?.Interrupts ?? [];
        foreach (var id in Interrupts.Select(open => open.ToolCallId).OfType<string>()) results.RemovePlaceholder(id);
        PendingToolCallIds = finished.Outcome switch
        {
            RunFinishedSuccessOutcome { PendingToolCallIds: { Count: > 0 } listed } =>
                [.. listed.Where(id => calls.Current(id) is not { IsAnswered: true })],
            _ when Outcome == RunOutcome.Cancelled => [],
            _ => [.. calls.UnansweredIds()],
        };
    }

    /// <summary>An interrupt about a call is closed once the agent has given that call's result (INT-7).</summary>
    private void CloseInterrupts(Predicate<string> isAnswered) =>
        Interrupts = [.. Interrupts.Where(open => open.ToolCallId is not { } callId
            || !isAnswered(callId) || calls.Current(callId) is { IsAnswered: false })];

    private void PatchState(StateDeltaEvent delta)
    {
        try
        {
            State = JsonPatch.Apply(State, delta.Delta);
        }
        catch (PatchException failure)
        {
            Warn("STATE-4", $"The state was not patched: {failure.Message}.");
        }
    }

    /// <summary>No version stops a consumer, but a later or an unreadable one draws a warning (VER-2, VER-3).</summary>
    private void CheckVersion(string? declared)
    {
        if (declared is null) return;
        var isKnown = Regex.IsMatch(declared, @"\A[0-9]+\.[0-9]+\z")
            && Version.TryParse(declared, out var version)
            && version <= Version.Parse(ProtocolVersion.Current);
        if (!isKnown) Warn("VER-3", $"The agent speaks version {declared}, and this client {ProtocolVersion.Current}.");
    }

    private void Warn(string rule, string message) => Warned?.Invoke(new(rule, message));
}
