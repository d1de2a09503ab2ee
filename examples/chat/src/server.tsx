import { createServer, type Server } from "node:http";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { type Agent, createHandler, memoryStore } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";
import { build } from "esbuild";
import { renderToString } from "react-dom/server";
import { App } from "./components/App.js";

const POLICY = "default-src 'self'; base-uri 'none'; frame-ancestors 'none'";
const MEDIA_TYPES: Record<string, string> = { js: "text/javascript", css: "text/css", svg: "image/svg+xml" };

const assets = await bundle();

/** Serves the page, its assets and `agent`. */
export function createChatServer(agent: Agent): Server {
  // Only this computer can reach the port, so all threads have one owner.
  const handleRun = createHandler(agent, { store: memoryStore(), owner: () => "local" });

  return createServer(
    toNodeListener(async (request) => {
      const name = new URL(request.url).pathname.slice(1);
      if (name.split("/")[0] === "agent") return handleRun(request);
      if (name === "") return respond(`<!doctype html>${renderToString(<Page />)}`, "text/html");
      const asset = assets.get(name);
      if (asset === undefined) return new Response("Not found", { status: 404 });
      return respond(asset, MEDIA_TYPES[name.split(".")[1] ?? ""] ?? "text/plain");
    }),
  );
}

function Page(): React.ReactNode {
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
        <div id="root">
          <App />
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
    minify: true,
    outdir: "assets",
    write: false,
  });
  return new Map(outputFiles.map((file) => [basename(file.path), file.text]));
}

function respond(body: string, mediaType: string): Response {
  return new Response(body, {
    headers: { "content-type": `${mediaType}; charset=utf-8`, "content-security-policy": POLICY },
  });
}
