/** A `fetch` for `runwire run` that never lets a redirect turn the POST into a GET. */

/** The redirects that repeat the method and the body. */
const KEEPS_METHOD: readonly number[] = [307, 308];
const MAX_REDIRECTS = 20;

/**
 * Follows 307 and 308. After any other redirect `fetch` would send a GET, and the user would be shown the 405
 * that it draws. So that redirect is the response, with a body that tells where it leads.
 */
export async function fetchKeepingPost(address: string, init: RequestInit): Promise<Response> {
  const headers = new Headers(init.headers);
  let url = new URL(address);
  for (let count = 0; ; count++) {
    const response = await fetch(url, { ...init, headers, redirect: "manual" });
    const { status } = response;
    const location = response.headers.get("location");
    const leadsSomewhere = location !== null && URL.canParse(location, url.href);
    if (status < 300 || status >= 400 || !leadsSomewhere) return response;
    await response.body?.cancel();

    const next = new URL(location, url);
    if (!KEEPS_METHOD.includes(status) || count === MAX_REDIRECTS) {
      // The query and the user-info are left out, because they can hold a token.
      const reason = `It redirects to ${next.origin}${next.pathname}. If that is the agent, give that URL.`;
      return new Response(reason, { status });
    }
    // As `fetch` does: credentials are for the origin that the user named.
    if (next.origin !== url.origin) {
      for (const name of ["authorization", "proxy-authorization", "cookie"]) headers.delete(name);
    }
    url = next;
  }
}
