namespace Runwire;

/// <summary>Says that something was dropped, translated or not applied. The run goes on.</summary>
/// <param name="Rule">The id of the rule in docs/reference/rules.md.</param>
/// <param name="Message">What happened, for a person to read.</param>
public sealed record Warning(string Rule, string Message);

/// <summary>Ends a run that the agent did not end: its stream broke a rule, was cut, or never began.</summary>
public sealed class ProtocolException(string rule, string message, Exception? cause = null)
    : Exception(message, cause)
{
    /// <summary>The id of the rule in docs/reference/rules.md.</summary>
    public string Rule { get; } = rule;
}

/// <summary>How a stage reports a <see cref="Warning"/>.</summary>
internal delegate void Warn(string rule, string message);
