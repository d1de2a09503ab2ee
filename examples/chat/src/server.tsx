import { createServer, type Server } from "node:http";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { type Agent, type AgentHandler, createHandler, type Store } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";
import { build } from "esbuild";
import { renderToString } from "react-dom/server";
import { App, type Visit } from "./components/App.js";
import { routeOf } from "./route.js";
import { userOf } from "./users.js";

const POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'";
const MEDIA_TYPES: Record<string, string> = { js: "text/javascript", css: "text/css", svg: "image/svg+xml" };

const assets = await bundle();

/** Serves the page, its assets and `agent`. */
export function createChat(agent: Agent, store: Store): { server: Server; handler: AgentHandler } {
  const owner = (request: Request): string => userOf(request.headers.get("cookie"));
  const handler = createHandler(agent, { store, owner });

  const listener = toNodeListener(async (request) => {
    const { pathname } = new URL(request.url);
    if (pathname.split("/")[1] === "agent") return handler(request);
    const route = routeOf(pathname);
    if (route) {
      const html = renderToString(<Page user={owner(request)} route={route} />);
      return respond(`<!doctype html>${html}`, "text/html");
    }
    const asset = assets.get(pathname.slice(1));
    if (asset === undefined) return new Response("Not found", { status: 404 });
    return respond(asset, MEDIA_TYPES[pathname.split(".")[1] ?? ""] ?? "text/plain");
  });
  return { server: createServer(listener), handler };
}

function Page(visit: Visit): React.ReactNode {
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Runwire chat</title>
        <link rel="icon" href="/icon.svg" />
        <link rel="stylesheet" href="/style.css" />
        <script type="module" src="/browser.js" />
      </head>
      <body>
        <div id="root" data-visit={JSON.stringify(visit)}>
          <App {...visit} />
        </div>
      </body>
    </html>
  );
}

async function bundle(): Promise<Map<string, string>> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
    entryPoints: ["browser.tsx", "style.css", "icon.svg"],
    loader: { ".svg": "copy" },
    conditions: ["runwire-source"],
    format: "esm",
    jsx: "automatic",
    bundle: true,
    splitting: true,
    minify: true,
    outdir: "assets",
    write: false,
  });
  return new Map(outputFiles.map((file) => [basename(file.path), file.text]));
}

function respond(body: string, mediaType: string): Response {
  return new Response(body, {
    headers: {
      "content-type": `${mediaType}; charset=utf-8`,
      "content-security-policy": POLICY,
      // A page names its user and the id of a new conversation, so going back to it must ask again.
      "cache-control": "no-store",
    },
  });
}
