using System.Globalization;

namespace Runwire;

/// <summary>Builds the request of a run, and refuses one that must not be made.</summary>
internal static class RunInput
{
    public static JsonObject Build(AgentThread thread, JsonObject options, Warn warn)
    {
        // An activity is for display, and never goes back to the agent (IN-2).
        var history = thread.Messages
            .Where(message => message.Role != "activity")
            .Select(message => message.DeepClone().AsObject())
            .ToList();
        foreach (var message in history) Boundary.TranslateBinaryParts(message, warn, isInbound: false);

        var input = new JsonObject
        {
            ["threadId"] = thread.Id,
            ["runId"] = Guid.NewGuid().ToString(),
            ["protocolVersion"] = ProtocolVersion.Current,
            ["state"] = thread.State?.DeepClone(),
            ["messages"] = new JsonArray([.. ResultOrder.Regroup(history)]),
            ["forwardedProps"] = new JsonObject(),
        };
        foreach (var (key, value) in options) input[key] = value?.DeepClone();
        new Enforcement(warn, nullIsAbsent: true).Keep(input, Shapes.RunAgentInput, "input");
        RequireAnswers(thread.Interrupts, Json.Read<RunAgentInput>(input).Resume ?? []);
        return input;
    }

    /// <summary>
    /// Each open interrupt needs one answer, and one that has expired can only be cancelled (INT-2, INT-3).
    /// </summary>
    private static void RequireAnswers(IEnumerable<Interrupt> interrupts, IReadOnlyList<ResumeEntry> resume)
    {
        foreach (var interrupt in interrupts)
        {
            if (resume.Where(entry => entry.InterruptId == interrupt.Id).ToList() is not [var answer])
            {
                throw new ProtocolException("INT-3", $"The interrupt {interrupt.Id} needs exactly one answer.");
            }
            if (answer.Status == "resolved" && HasExpired(interrupt))
            {
                throw new ProtocolException("INT-3", $"The interrupt {interrupt.Id} has expired. Cancel it.");
            }
        }
    }

    /// <summary>A date is ISO 8601, and UTC if it has no offset. Anything else never expires (INT-7).</summary>
    private static bool HasExpired(Interrupt interrupt) =>
        DateTimeOffset.TryParseExact(
            interrupt.ExpiresAt,
            ["yyyy-MM-dd", "yyyy-MM-ddTHH:mmK", "yyyy-MM-ddTHH:mm:ss.FFFFFFFK"],
            CultureInfo.InvariantCulture,
            DateTimeStyles.AssumeUniversal,
            out var expiry)
        && expiry <= DateTimeOffset.UtcNow;
}
