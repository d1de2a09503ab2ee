using System.Globalization;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.Json.Serialization;
using System.Text.RegularExpressions;

namespace Runwire;

/// <summary>
/// JSON as producers write it. Left to itself, System.Text.Json throws on a repeated key and on half a
/// surrogate pair, yet a producer that cuts its deltas by UTF-16 units sends such halves (TEXT-3).
/// </summary>
public static class Json
{
    /// <summary>How deep the JSON from an agent may nest.</summary>
    internal const int MaxDepth = 512;

    /// <summary>What the client writes has room for the levels that it puts around an agent's data.</summary>
    private const int MaxOwnDepth = 2 * MaxDepth;

    private static readonly JsonSerializerOptions Options = new()
    {
        DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
        PropertyNamingPolicy = JsonNamingPolicy.CamelCase,
        MaxDepth = MaxOwnDepth,
        Converters = { new StringConverter(), new ElementConverter(), new NodeConverter() },
    };

    /// <summary>Parses text into a tree. Of two equal keys, the later one wins.</summary>
    public static JsonNode? Parse(string text, int maxDepth = MaxOwnDepth) =>
        JsonElement.Parse(text, new JsonDocumentOptions { MaxDepth = maxDepth }).ToNode();

    /// <summary>Writes a tree, or one of the protocol's records, on one line.</summary>
    public static string Write<T>(T value) => JsonSerializer.Serialize(value, Options);

    /// <summary>Reads a tree that enforcement has passed as one of the protocol's records.</summary>
    public static T Read<T>(JsonNode node)
    {
        try
        {
            return JsonSerializer.Deserialize<T>(Write(node), Options)!;
        }
        catch (JsonException cause)
        {
            throw new ProtocolException("PROC-6", $"The {typeof(T).Name} cannot be read: {cause.Message}", cause);
        }
    }

    internal static JsonNode? ToNode<T>(T value) => Parse(Write(value));

    internal static JsonNode? ToNode(this JsonElement element) => element.ValueKind switch
    {
        JsonValueKind.Object => ToObject(element),
        JsonValueKind.Array => new JsonArray([.. element.EnumerateArray().Select(item => item.ToNode())]),
        JsonValueKind.String => Unescape(JsonMarshal.GetRawUtf8Value(element)[1..^1]),
        _ => JsonValue.Create(element),
    };

    internal static bool TryParse(string text, out JsonNode? node)
    {
        try
        {
            node = Parse(text);
            return true;
        }
        // Text with half a surrogate pair cannot be turned into the UTF-8 that the parser reads.
        catch (Exception error) when (error is JsonException or ArgumentException)
        {
            node = null;
            return false;
        }
    }

    /// <summary>
    /// Numbers compare as doubles, as most producers hold them. DeepEquals would compare every digit.
    /// </summary>
    internal static bool AreEqual(JsonNode? left, JsonNode? right) => (left, right) switch
    {
        (JsonObject a, JsonObject b) => a.Count == b.Count
            && a.All(member => b.TryGetPropertyValue(member.Key, out var other) && AreEqual(member.Value, other)),
        (JsonArray a, JsonArray b) => a.Count == b.Count && a.Zip(b, AreEqual).All(isEqual => isEqual),
        _ when left.AsNumber() is { } number => number == right.AsNumber(),
        _ => JsonNode.DeepEquals(left, right),
    };

    /// <summary>Whether two texts are the same, or spell the same JSON.</summary>
    internal static bool AreEqualTexts(string left, string right) =>
        left == right || (TryParse(left, out var a) && TryParse(right, out var b) && AreEqual(a, b));

    /// <summary>The node's text, or null if it is no string.</summary>
    internal static string? AsText(this JsonNode? node) =>
        node is JsonValue value && value.TryGetValue(out string? text) ? text : null;

    /// <summary>The node's number, or null if it is none. One that is too large for a double is infinite.</summary>
    internal static double? AsNumber(this JsonNode? node) =>
        node?.GetValueKind() is JsonValueKind.Number
            ? double.Parse(node.ToJsonString(), CultureInfo.InvariantCulture)
            : null;

    /// <summary>The objects in a list, or none if the node is no list.</summary>
    internal static IEnumerable<JsonObject> Objects(this JsonNode? node) =>
        node is JsonArray list ? list.OfType<JsonObject>() : [];

    /// <summary>Sets a key, or removes it for null, because an absent value is never written (PROC-11).</summary>
    internal static void SetOrRemove(this JsonObject owner, string key, JsonNode? value)
    {
        if (value is null) owner.Remove(key);
        else owner[key] = value;
    }

    private static JsonObject ToObject(JsonElement element)
    {
        JsonObject result = [];
        foreach (var member in element.EnumerateObject())
        {
            result[Unescape(JsonMarshal.GetRawUtf8PropertyName(member))] = member.Value.ToNode();
        }
        return result;
    }

    // The parser has checked the escapes, and each of JSON's means the same in a regular expression.
    private static string Unescape(ReadOnlySpan<byte> escaped) => Regex.Unescape(Encoding.UTF8.GetString(escaped));

    private static string Quote(string text)
    {
        var quoted = new StringBuilder("\"");
        foreach (var unit in text)
        {
            if (unit is < ' ' or '"' or '\\' || char.IsSurrogate(unit)) quoted.Append($"\\u{(int)unit:x4}");
            else quoted.Append(unit);
        }
        return quoted.Append('"').ToString();
    }

    private static string Print(JsonNode? node) => node switch
    {
        JsonObject members => $"{{{string.Join(',', members.Select(m => $"{Quote(m.Key)}:{Print(m.Value)}"))}}}",
        JsonArray items => $"[{string.Join(',', items.Select(Print))}]",
        _ when node.AsText() is { } text => Quote(text),
        _ => node?.ToJsonString() ?? "null",
    };

    private sealed class StringConverter : JsonConverter<string>
    {
        public override string Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
            Unescape(reader.ValueSpan);

        public override void Write(Utf8JsonWriter writer, string value, JsonSerializerOptions options) =>
            writer.WriteRawValue(Quote(value), skipInputValidation: true);
    }

    private sealed class ElementConverter : JsonConverter<JsonElement>
    {
        public override JsonElement Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
            JsonElement.ParseValue(ref reader);

        public override void Write(Utf8JsonWriter writer, JsonElement value, JsonSerializerOptions options) =>
            writer.WriteRawValue(value.GetRawText(), skipInputValidation: true);
    }

    private sealed class NodeConverter : JsonConverter<JsonNode>
    {
        public override bool CanConvert(Type type) => type.IsAssignableTo(typeof(JsonNode));

        public override JsonNode? Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
            JsonElement.ParseValue(ref reader).ToNode();

        public override void Write(Utf8JsonWriter writer, JsonNode value, JsonSerializerOptions options) =>
            writer.WriteRawValue(Print(value), skipInputValidation: true);
    }
}
