namespace Runwire;

/// <summary>Takes the frames of one stream through the stages, in the order of PROC-1. It does no I/O.</summary>
internal sealed class EventReader(Warn warn)
{
    private readonly Boundary boundary = new(warn);
    private readonly Enforcement enforcement = new(warn);
    private readonly ChunkExpander chunks = new();
    private readonly Verifier verifier = new();

    /// <summary>
    /// The events that a frame stands for. Each is verified only once the one before it has been taken.
    /// </summary>
    public IEnumerable<Event> Read(string frame)
    {
        // Some producers close a stream as OpenAI's API does (SSE-8).
        if (frame.Trim() == "[DONE]" && verifier.HasEnded) yield break;
        if (Parse(frame) is not JsonObject raw || raw["type"].AsText() is not { Length: > 0 } type)
        {
            throw new ProtocolException("SSE-8", "A frame is no JSON object with a type.");
        }
        boundary.Translate(raw, type);
        if (!enforcement.Keep(raw, Shapes.Event, type))
        {
            warn("PROC-2", $"{type} is unknown, or needs a value that is, and was discarded.");
            yield break;
        }
        foreach (var next in chunks.Expand(Json.Read<Event>(raw)))
        {
            verifier.Verify(next);
            yield return next;
        }
    }

    public void End()
    {
        if (!verifier.HasEnded) throw new ProtocolException("RUN-10", "The stream ended before its run did.");
    }

    private static JsonNode? Parse(string frame)
    {
        try
        {
            return Json.Parse(frame, Json.MaxDepth);
        }
        catch (JsonException cause)
        {
            throw new ProtocolException("SSE-8", $"A frame cannot be read as JSON: {cause.Message}", cause);
        }
    }
}
