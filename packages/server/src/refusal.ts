const HEADERS: Record<number, HeadersInit> = { 405: { allow: "POST" }, 503: { "retry-after": "1" } };

/** Why a request gets an error status and no stream (SSE-5). `path` is a JSON Pointer into the input. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly path?: string,
  ) {
    super(message);
  }

  toResponse(): Response {
    const { status, code, message, path } = this;
    const response = Response.json({ message, code, path }, { status, headers: HEADERS[status] });
    // On a connection that is kept alive, every further try would reach this same instance.
    if (code === "draining") response.headers.set("connection", "close");
    return response;
  }
}
