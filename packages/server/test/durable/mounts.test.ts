// The wildcard mounts of docs/applications/durable.md.
import { memoryStore } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";
import express from "express";
import fastify from "fastify";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../support.js";
import { caller, deploy, watch } from "./support.js";

const mounts = {
  Express: (listener) => listen(express().use(express.json()).use("/agent", listener)),
  Fastify(listener) {
    const app = fastify({ forceCloseConnections: true }).post("/agent/:route?", listener);
    onTestFinished(() => app.close());
    return app.listen({ host: "127.0.0.1", port: 0 });
  },
};

test.each(Object.entries(mounts))("%s serves all three routes", async (_, mount) => {
  const { handlers, runs } = deploy([memoryStore()]);
  const user = caller(fetch, await mount(toNodeListener(handlers[0])));
  await watch(await user.run("r1")).leave();
  await runs[0].text("Still here");
  const follower = watch(await user.connect());
  await follower.sees("Still here");
  expect(await user.stop()).toEqual({ stopped: true });
  expect((await follower.ended).at(-1).outcome).toEqual({ type: "cancelled" });
});
