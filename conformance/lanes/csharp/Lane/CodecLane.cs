using Runwire;

/// <summary>Reads each vector as one of the generated records, and writes it again (docs/sdks/codec.md).</summary>
internal static class CodecLane
{
    public static void Serve()
    {
        while (Console.ReadLine() is { } line)
        {
            var task = Json.Parse(line)!;
            var value = Json.Parse((string)task["json"]!)!;
            try
            {
                var json = (string?)task["kind"] == "event"
                    ? Json.Write(Json.Read<Event>(value))
                    : Json.Write(Json.Read<RunAgentInput>(value));
                Console.WriteLine(Json.Write(new { Id = task["id"], Json = json }));
            }
            catch (ProtocolException error)
            {
                Console.WriteLine(Json.Write(new { Id = task["id"], Error = error.Message }));
            }
        }
    }
}
