// How fast the page answers, with and without a review running: TEWARI=path/to/tewari node browser/bench.js

import { User, launch, serve } from "./harness.js";

const [server, browser] = await Promise.all([serve(), launch()]);
const page = await browser.newPage({ viewport: { width: 1360, height: 820 } });
const user = new User(page);

/** Milliseconds from a key to the frame after the one that shows its move. */
const step = () =>
  page.evaluate(async () => {
    const start = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
  });

async function whyNot() {
  const point = page.locator("g:not(:has(.stone)) > [data-point]").nth(150);
  const { x, y, width } = await point.boundingBox();
  const start = performance.now();
  await page.mouse.click(x + width / 2, y + width / 2);
  await page.waitForFunction(() => document.querySelector("[aria-label^='Why not'] .prose"));
  const time = performance.now() - start;
  await user.press("Try another move");
  return time;
}

async function measure(title) {
  const [steps, whys] = [[], []];
  await page.keyboard.press("Home");
  for (let number = 1; number <= 200; number++) {
    steps.push(await step());
    if (number % 20 === 10) whys.push(await whyNot());
  }
  // A key that is lost would leave it timing a nearly empty board.
  await user.sees("Move 200:");
  const summary = (times) =>
    `median ${Math.round(times.sort((a, b) => a - b)[times.length >> 1])} ms, most ${Math.round(times.at(-1))} ms`;
  console.log(`${title}: a step ${summary(steps)}; "why not here?" ${summary(whys)}`);
}

try {
  await page.goto(server.url);
  await user.press("Open the example");
  await user.sees(/Reviewing/);
  await measure("During a review");
  await user.press("Cancel");
  await measure("Idle");
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
