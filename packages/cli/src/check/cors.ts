// Decides which pages may call `runwire replay`.
type Handler = (request: Request) => Promise<Response>;

const LOCAL = /^https?:\/\/(([\w-]+\.)*localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/** Lets a front end's development server call a handler. A recording can be private, so no other site may. */
export function withCors(handler: Handler, allowed: string | undefined): Handler {
  return async (request) => {
    const origin = request.headers.get("origin");
    if (origin === null) return handler(request);
    if (origin !== allowed && !LOCAL.test(origin))
      return new Response("Pages from this origin may not call the replay. Name it with --origin.\n", {
        status: 403,
      });

    const response =
      request.method === "OPTIONS" ? new Response(null, { status: 204 }) : await handler(request);
    response.headers.set("access-control-allow-origin", origin);
    response.headers.set("access-control-allow-credentials", "true");
    response.headers.set(
      "access-control-allow-headers",
      request.headers.get("access-control-request-headers") ?? "content-type",
    );
    response.headers.set("vary", "origin");
    return response;
  };
}
