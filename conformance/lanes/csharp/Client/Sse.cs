using System.Net.Http.Headers;
using System.Runtime.CompilerServices;
using System.Text;

namespace Runwire;

/// <summary>
/// The transport: posts an input, and gives the data of each frame in the reply. It judges none (PROC-8).
/// </summary>
internal static class Sse
{
    private const int QuotedLength = 500;

    public static async IAsyncEnumerable<string> PostAsync(
        HttpClient http, Uri url, JsonObject input, [EnumeratorCancellation] CancellationToken cancellation)
    {
        using var request = new HttpRequestMessage(HttpMethod.Post, url);
        request.Headers.Accept.ParseAdd("text/event-stream");
        request.Content = new StringContent(Json.Write(input), new MediaTypeHeaderValue("application/json"));
        using var response = await http.SendAsync(request, HttpCompletionOption.ResponseHeadersRead, cancellation);

        // The reader skips a leading BOM, and ends a line at LF, CR or CRLF (SSE-4, SSE-8). SseParser is of no
        // use here, because it discards a last frame that has no blank line after it.
        var bytes = await response.Content.ReadAsStreamAsync(cancellation);
        using var body = new StreamReader(bytes, Encoding.UTF8, detectEncodingFromByteOrderMarks: false);
        if (!response.IsSuccessStatusCode)
        {
            // One read only, because the body of a refusal need not end.
            var buffer = new char[QuotedLength];
            var reason = new string(buffer, 0, await body.ReadAsync(buffer, cancellation));
            throw new ProtocolException("SSE-8", $"The agent answered {(int)response.StatusCode}: {reason}");
        }

        List<string> data = [];
        string? firstLine = null;
        var hasFrames = false;
        string? line;
        do
        {
            line = await body.ReadLineAsync(cancellation);
            firstLine ??= line;
            if (!string.IsNullOrEmpty(line))
            {
                if (DataOf(line) is { } value) data.Add(value);
                continue;
            }
            var frame = string.Join('\n', data);
            data.Clear();
            if (string.IsNullOrWhiteSpace(frame)) continue;
            hasFrames = true;
            yield return frame;
        } while (line is not null);

        if (!hasFrames)
        {
            var start = firstLine?[..Math.Min(firstLine.Length, QuotedLength)];
            var type = response.Content.Headers.ContentType;
            throw new ProtocolException("SSE-8", $"The reply ({type}) holds no event: {start}");
        }
    }

    /// <summary>The value of a <c>data</c> line. Comments and all other fields are ignored (SSE-3).</summary>
    private static string? DataOf(string line) => line.Split(':', 2) switch
    {
        ["data"] => "",
        ["data", var value] => value.StartsWith(' ') ? value[1..] : value,
        _ => null,
    };
}
