// What the generated records in gen/Types.cs are built from.
using System.Text.Json.Serialization;

namespace Runwire.Protocol;

/// <summary>Something that can belong to a subagent.</summary>
public interface ITagged
{
    /// <summary>The subagent invocation, or null for the top-level agent.</summary>
    string? SubagentRunId { get; }
}

/// <summary>Content that is either text or a list of parts. Exactly one of the two is set.</summary>
[JsonConverter(typeof(TextOrListConverter))]
public sealed record TextOrList<T>(string? Text, IReadOnlyList<T>? Items);

/// <summary>
/// Picks a union's record by its discriminator. The serialiser's own polymorphism refuses every key that starts
/// with <c>$</c>, which a patch operation is free to have (PROC-7).
/// </summary>
internal abstract class UnionConverter<T>(string discriminator, Dictionary<string, Type> variants) : JsonConverter<T>
    where T : class
{
    public override T? Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options)
    {
        var element = JsonElement.ParseValue(ref reader);
        return (T?)element.Deserialize(variants[element.GetProperty(discriminator).GetString()!], options);
    }

    public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options) =>
        JsonSerializer.Serialize(writer, value, value.GetType(), options);
}

internal sealed class TextOrListConverter : JsonConverterFactory
{
    public override bool CanConvert(Type type) =>
        type.IsGenericType && type.GetGenericTypeDefinition() == typeof(TextOrList<>);

    public override JsonConverter? CreateConverter(Type type, JsonSerializerOptions options) =>
        (JsonConverter?)Activator.CreateInstance(typeof(Of<>).MakeGenericType(type.GetGenericArguments()));

    private sealed class Of<T> : JsonConverter<TextOrList<T>>
    {
        public override TextOrList<T> Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
            reader.TokenType == JsonTokenType.String
                ? new(JsonSerializer.Deserialize<string>(ref reader, options), null)
                : new(null, JsonSerializer.Deserialize<List<T>>(ref reader, options));

        public override void Write(Utf8JsonWriter writer, TextOrList<T> value, JsonSerializerOptions options) =>
            JsonSerializer.Serialize(writer, (object?)value.Text ?? value.Items, options);
    }
}
