import assert from "node:assert/strict";
import { copyFileSync, mkdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { ADVICE, GAME, LESSON, serve, suite } from "./harness.js";

const test = suite("--visits", "24");

const hand = (user, type, text, asFile) =>
  user.page.locator("main").evaluate(
    (main, [type, text, asFile]) => {
      const data = new DataTransfer();
      if (asFile) data.items.add(new File([text], "dropped.sgf"));
      else data.setData("text/plain", text);
      main.dispatchEvent(
        type === "drop"
          ? new DragEvent(type, { dataTransfer: data, bubbles: true })
          : new ClipboardEvent(type, { clipboardData: data, bubbles: true }),
      );
    },
    [type, text, asFile],
  );

async function openLesson(user) {
  await user.review();
  await user.press(LESSON);
  await user.sees("Try a move on the board");
}

test("a record is dropped, pasted, typed into a box or chosen from a collection", async (user) => {
  await hand(user, "drop", "(;SZ[9]PB[Dropped])", true);
  await user.sees("Dropped");
  await hand(user, "paste", "Look at this: (;CA[gbk]SZ[9]PB[Pasted 古力])");
  await user.sees("Pasted 古力");
  await user.visit("Tewari: start");
  await user.unfold("Paste into a box");
  await user.fill("The record's text", "(;SZ[9]PB[One]PW[x])(;SZ[9]PB[Two]PW[y])");
  await user.press("Open this text");
  await user.press("2. Two – y");
  await user.sees("Two", user.page.locator(".players"));
});

test("the example shows at once, fills its chart, can be walked meanwhile, and cancelled", async (user) => {
  await user.press("Open the example");
  await user.sees("Engine A");
  await user.finds('.chart:not([data-known="0"])');
  await user.page.keyboard.press("ArrowRight");
  await user.stone("B D4");
  await user.sees(/Reviewing… \d+%/);
  await user.page.reload();
  await user.press("Cancel");
  await user.button("Review this game").waitFor();
});

test("the pins of lessons on neighbouring moves stand apart, and inside the chart", async (user) => {
  const heads = await user.page.evaluate(async () => {
    const [{ chart }, { render }] = await Promise.all([import("/js/chart.js"), import("/js/dom.js")]);
    const study = { view: { main: Array.from({ length: 250 }, (_, index) => index + 1), path: [] }, node: 0 };
    const box = document.body.appendChild(document.createElement("div"));
    render(box, [chart(study, [], [101, 100, 102, 249, 250])]);
    const edge = box.firstChild.getBoundingClientRect().right;
    const circles = [...box.querySelectorAll(".pin circle")].map((circle) => circle.getBoundingClientRect());
    return circles.map(({ left, right }) => ({ left: left - edge, right: right - edge }));
  });
  const inOrder = [1, 0, 2, 3, 4].map((index) => heads[index]);
  inOrder.forEach(({ right }, index) => assert.ok(right <= (inOrder[index + 1]?.left ?? 0), JSON.stringify(heads)));
});

test("keys, wheel, buttons and chart walk the game and its variations", async (user) => {
  await user.review();
  const { keyboard, mouse } = user.page;
  for (const key of ["ArrowRight", "ArrowRight"]) await keyboard.press(key);
  await user.sees("The hane.");
  await user.point("E5").hover();
  await mouse.wheel(0, 120);
  await user.sees("Move 3: Black D1");
  await keyboard.press("ArrowDown");
  await user.sees("Another way.");
  await user.press("To the start");
  await user.noStone("B E8");
  const { width } = await user.page.locator(".chart").boundingBox();
  await user.page.locator(".chart").click({ position: { x: width - 8, y: 60 } });
  await user.sees("Move 6: White passes");
});

test("a lesson's phrases light up their stones, and its lines play themselves out", async (user) => {
  await openLesson(user);
  await user.press("Skip, and show the answer");
  await user.page
    .locator(".lesson .phrase", { hasText: /^the group$/ })
    .first()
    .hover();
  await user.finds('[data-lit="A2"]');
  assert.equal(await user.count("[data-lit]"), 5);
  await user.press(/▸ What happens/);
  await user.sees(/\(2 of \d+\)/);
  await user.finds('[data-stone="W E1"], [data-stone="W B1"], [data-stone="W D1"], [data-stone="W C1"]');
  await user.press("Leave this line");
  await user.noStone("B E8");
});

test("ownership, weak groups and candidates come on request, and a deeper look has more visits", async (user) => {
  await user.review();
  await user.page.keyboard.press("ArrowRight");
  await user.field("Ownership").check();
  await user.finds(".owner");
  await user.field("Weak groups").check();
  await user.sees(/(Weak|Probably dead): Black's/);
  await user.field("Candidate moves").check();
  await user.finds(".suggestion");
  await user.sees("24 visits.");
  await user.press("Look deeper");
  await user.sees("360 visits.");
  await user.press(/▸ A /);
  await user.sees(/\(1 of \d+\)/);
});

/** A server that downloads its networks from a local mirror, which answers each request so. */
async function serveWithMirror(answer) {
  const mirror = createServer(answer).listen(0, "127.0.0.1").unref();
  await new Promise((listening) => mirror.on("listening", listening));
  return serve("--visits", "8", "--mirror", `http://127.0.0.1:${mirror.address().port}`);
}

test("a stronger network is offered, refused if it is not the right file, and used once it is there", async (user) => {
  const server = await serveWithMirror((_, response) => response.end("no network"));
  try {
    await user.page.goto(server.url);
    await user.choose("(;SZ[9])");
    await user.unfold("Check with a stronger network");
    await user.press("Download b6c96");
    await user.sees("has the wrong checksum");
    mkdirSync(join(server.home, "tewari/networks"), { recursive: true });
    copyFileSync(
      join(import.meta.dirname, "../../net/built-in.bin.gz"),
      join(server.home, "tewari/networks/g170-b6c96-s175395328-d26788732.bin.gz"),
    );
    await user.page.reload();
    await user.unfold("Check with a stronger network");
    await user.press("Check with b6c96");
    await user.sees("120 visits by b6c96.");
  } finally {
    await server.stop();
  }
});

test("the larger network is offered once, and a failed download leaves the review as it was", async (user) => {
  let requests = 0;
  const server = await serveWithMirror((_, response) => response.end(`no network ${++requests}`));
  try {
    await user.page.goto(server.url);
    await user.choose("(;SZ[9];B[ee];W[aa])");
    await user.sees("It is a download of 11 MB");
    assert.equal(requests, 0);
    await user.press("Get it and review again");
    await user.sees("has the wrong checksum");
    await user.sees("Download SGF");
    await user.press("No, thanks");
    await user.page.getByText("Sharper reviews").waitFor({ state: "detached" });
    const asked = user.page.waitForResponse((reply) => !!reply.request().postData()?.includes('"offer"'));
    await user.page.reload();
    await asked;
    await user.sees("Download SGF");
    assert.equal(await user.page.getByText("It is a download of").count(), 0);
  } finally {
    await server.stop();
  }
});

test("a review is downloaded as SGF and as HTML, and outlasts a reload", async (user) => {
  await user.review();
  assert.match(await user.download("Download SGF"), /Move 1: Black.s [^]*Another way/);
  assert.match(await user.download("Download HTML"), /<h2>\(a\) Move 1: Black.s [^]*<svg/);
  const asked = [];
  user.page.on("request", (request) => asked.push(request.postDataJSON()?.ask));
  await user.page.reload();
  await user.sees(LESSON);
  assert.ok(asked.includes("view") && !asked.includes("review"));
});

test("why not here? plays the move, says what it loses and why, and unfolds the plan", async (user) => {
  await user.review();
  await user.click("G8");
  await user.stone("B G8");
  const answer = user.region("Why not G8?");
  await user.sees(/Black G8.* loses about \d+ points against [BDE]1/, answer);
  await user.sees(ADVICE, answer);
  await user.unfold(/The plan behind [BDE]1/);
  await user.sees(/^To .*Black's/, answer);
  while (await answer.locator("details[open] details:not([open]) > summary").filter({ visible: true }).count()) {
    await answer.locator("details[open] details:not([open]) > summary").first().click();
  }
  await user.press(/▸ Play [BDE]1/);
  await user.sees(/The plan behind .* \(1 of/);
  await user.press("Try another move");
  assert.equal(await user.count('[data-stone="B B1"], [data-stone="B D1"], [data-stone="B E1"]'), 0);
  await user.click("A2");
  await user.sees("Black cannot play A2: the point is occupied.");
});

test("a lesson hides its answer, answers a wrong try, accepts each move that works, and can be played on", async (user) => {
  await openLesson(user);
  await user.misses(ADVICE);
  assert.equal(await user.count(".suggestion"), 0);
  await user.click("G8");
  await user.sees(/G8 loses about/);
  // White's answer is hidden where it is the lesson's own move, so only the try is sure to show.
  await user.stone("B G8");
  await user.misses(ADVICE);
  await user.press("Try again");
  await user.click("B1");
  await user.sees(/B1 (is right|works too)/);
  await user.sees(ADVICE);
  await user.press("Hide the answer");
  await user.click("E1");
  await user.sees(/E1 (is right|works too)/);
  await user.select("at level", "3");
  await user.press("Play on from here");
  await user.sees("Tewari level 3");
  await user.sees("Move 2: White");
  await user.stone("B E1");
});

test("markup in a name or a comment stays text, on the page and in its files", async (user) => {
  const markup = "<img src=x onerror=alert(1)><script>alert(2)</script>";
  await user.review(GAME.replace("Ann", markup).replace("KM[6.5]", `KM[6.5]C[${markup}]LB[aa:<b>]`));
  assert.equal(await user.page.locator(".name").first().textContent(), markup);
  assert.equal(await user.page.locator(".comment").textContent(), markup);
  assert.equal(await user.count("main :is(img, script, b)"), 0);
  assert.doesNotMatch(await user.download("Download HTML"), /<img|<script>/);
});

test("a bad file and a lost server each get a plain message, and nothing is lost", async (user) => {
  const server = await serve("--visits", "8");
  try {
    await user.page.goto(server.url);
    await user.choose("Dear Ann, no game today.");
    await user.sees("This is not a game record");
    await user.choose("(;SZ[9]PB[Kept])");
    await user.sees("Kept");
  } finally {
    await server.stop();
  }
  await user.click("E5");
  await user.sees("Tewari does not answer");
  await user.sees("Kept");
});

test("the keyboard alone opens a lesson and answers it", async (user) => {
  await user.review();
  const { keyboard } = user.page;
  const tabTo = async (pattern) => {
    // Past the last control, nothing has the focus.
    const name = () =>
      user.page.locator(":focus").evaluateAll(([it]) => it?.getAttribute("aria-label") ?? it?.textContent ?? "");
    for (let presses = 0; !presses || !pattern.test(await name()); presses++) {
      assert.ok(presses < 60, `${pattern} cannot be reached`);
      await keyboard.press("Tab");
    }
  };
  await tabTo(LESSON);
  await keyboard.press("Enter");
  await user.finds(".lesson");
  await tabTo(/^Board/);
  await user.finds("text=E5, White");
  for (let row = 5; row > 1; row--) await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await user.sees(/E1 (is right|works too)/);
});

test(
  "at a phone's width no view is wider than the screen, a touch aims first, and the theme follows the system",
  async (user) => {
    const paper = () => user.page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]);
    assert.ok((await paper()) < 60);
    await user.press("Theme: auto");
    assert.ok((await paper()) > 200);
    await user.choose(`(;SZ[19]PB[${"Long".repeat(30)}])`);
    for (const view of ["Review", "Play", "Learn", "Joseki", "Solve", "Score", "Tewari: start", "Edit"]) {
      await user.visit(view);
      await user.finds("main h1, main h2");
      assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 360, view);
    }
    await user.point("K10").tap();
    await user.finds(".cursor");
    await user.noStone("B K10");
    await user.point("K10").tap();
    await user.stone("B K10");
  },
  { viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" },
);

test("what was sought in a large collection does not hide a small one's games", async (user) => {
  await user.choose("(;SZ[9]PB[Many]PW[x])".repeat(21));
  await user.fill("Find", "Many");
  await user.press("Cancel");
  await user.choose("(;SZ[9]PB[One]PW[x])(;SZ[9]PB[Two]PW[y])", "other.sgf");
  await user.sees("2. Two – y");
});
