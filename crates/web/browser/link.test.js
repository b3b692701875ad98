import assert from "node:assert/strict";
import { suite } from "./harness.js";

const test = suite("--listen", "0.0.0.0", "--visits", "24");

test("beyond loopback the page works through its link, also after a reload, and not without it", async (user, server) => {
  const refused = [];
  user.page.on("response", (response) => response.ok() || refused.push(response.url()));
  // Typed by hand, a link easily loses its last slash.
  await user.page.goto(server.url.slice(0, -1));
  refused.length = 0;
  await user.review();
  await user.page.reload();
  await user.region("The game as a whole").waitFor();
  assert.ok(user.page.url().startsWith(`${server.url}#`));
  assert.deepEqual(refused, []);

  await user.page.goto(new URL("/", server.url).href);
  await user.sees("Open the whole link");
});
