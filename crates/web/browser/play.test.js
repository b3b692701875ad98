import assert from "node:assert/strict";
import { ADVICE, GAME, LESSON, suite } from "./harness.js";

const test = suite("--visits", "24");

async function begin(user, settings) {
  await user.visit(/^Play Opponents from/);
  await settings();
  await user.press("Start the game");
  await user.finds(".board");
}

/** Plays the first empty point that is allowed, until a text shows. */
async function playUntil(user, points, end) {
  const idle = user.page.getByText(end).or(user.page.getByText("Your move."));
  for (const point of points) {
    await idle.first().waitFor();
    if (await user.page.getByText(end).count()) return;
    if (await user.count(`[data-stone$=" ${point}"]`)) continue;
    await user.click(point);
    await user.finds(`[data-stone="B ${point}"], .message p`);
  }
  await user.sees(end);
}

test("a game has its level, size, handicap, komi and rules; undo, hints and a reload; and a review at its end", async (user) => {
  await begin(user, async () => {
    await user.press("13×13");
    await user.select("Level", "2");
    await user.select("Handicap", "2");
    await user.fill("Komi", "3,5");
    await user.select("Rules", "japanese");
  });
  await user.sees("13x13, japanese rules, komi 3.5, handicap 2");
  await user.sees("Tewari level 2");
  await user.sees("Your move.");
  await user.stone("B D4");
  await user.click("A1");
  await user.sees("Move 3: White");
  await user.page.reload();
  await user.sees("Move 3: White");
  await user.press("Undo");
  await user.noStone("B A1");
  await user.press("Hint");
  await user.finds(".suggestion");
  await user.press("Resign");
  await user.sees("Black resigns, and White wins.");
  assert.match(await user.download("Save SGF"), /HA\[2\][^]*RE\[W\+R\]/);
  await user.press("Review this game");
  await user.region("The game as a whole").waitFor();
});

test("a clock runs down, and loses the game", async (user) => {
  await begin(user, () => user.fill("Minutes each", "0.03"));
  await user.sees("Black runs out of time, and White wins.");
  assert.deepEqual(await user.page.getByRole("timer").allTextContents(), ["0:00", "0:02"]);
});

test("two people play to the count, play on, and agree", async (user) => {
  await begin(user, async () => {
    await user.fill("Size", "5");
    await user.select("You play", "BW");
  });
  for (const [index, point] of ["C1", "D1", "C2", "D2", "C3", "D3", "C4", "D4", "C5", "D5", "pass", "pass"].entries()) {
    await (point === "pass" ? user.press("Pass") : user.click(point));
    await user.sees(`Move ${index + 1}:`);
  }
  await user.press("Play on");
  await user.sees("Black has passed.");
  await user.press("Pass");
  await user.press("Accept the result");
  await user.sees(/(Black|White) wins by/, user.region("The game is over"));
});

test("teaching mode stops after a blunder, says what was missed, and takes it back or goes on", async (user) => {
  await user.review(GAME);
  await user.press(LESSON);
  await user.press("Skip, and show the answer");
  await user.press("Play on from here");
  await user.field("Teaching mode").check();
  await user.click("G8");
  await user.sees(ADVICE, user.region("Wait a moment"));
  await user.press("Take it back");
  await user.noStone("B G8");
  await user.click("H8");
  await user.press("Play on anyway");
  await user.sees("Move 2: White");
  await user.press("Undo");
  await user.noStone("B H8");
  await user.click("E1");
  await user.sees("Move 2: White");
});

test("first-capture Go ends with the first capture, and has a review", async (user) => {
  await begin(user, async () => {
    await user.press("First capture");
    await user.select("Level", "8");
  });
  await playUntil(
    user,
    ["A1", "G7", "A7", "G1", "D1", "A4", "D7", "G4", "B2", "F6", "B6", "F2"],
    "White captures first, and wins.",
  );
  await user.press("Review this game");
  await user.sees(/Move \d+, Black \w+, loses by force/);
});

test("the course judges moves and numbers, gives hints, and remembers what is done", async (user) => {
  await user.visit("Learn");
  await user.press("Begin");
  await user.click("A1");
  await user.sees("That is answered at D4");
  await user.press("Hint");
  await user.finds(".suggestion");
  await user.click("D4");
  await user.sees("A stone with no liberty comes off");
  await user.press("Next");
  await user.sees("On the edge");
  await user.press("All steps");
  await user.press("Territory");
  for (const [number, verdict] of [
    ["9", "Not yet"],
    ["10", "✓ Right"],
  ]) {
    await user.fill("Points", number);
    await user.press("Check");
    await user.sees(verdict);
  }
  await user.press("All steps");
  await user.page.reload();
  await user.sees("2 of 40 done");
  await user.press("Play first-capture Go");
  await user.sees("7x7, first capture wins");
});

test("every kind of board can be played on, and a wrapped one panned", async (user) => {
  const map = "a 0 0 b c\nb 2 0 c\nc 1 2 d\nd 1 4\n";
  const boards = {
    cylinder: "9x9 cylinder",
    random: "9x9 less",
    honeycomb: "a map of",
    islands: "a map of",
    web: "a map of",
    file: "a map of 4 points",
    torus: "9x9 torus",
  };
  for (const [board, terms] of Object.entries(boards)) {
    await user.page.goto(user.page.url().replace(/#.*|$/, "#new"));
    await user.sees("A new game");
    if (!(await user.count("details[open]"))) await user.unfold("Other games and boards");
    await user.select("Board", board);
    if (board === "file") await user.choose(map, "mine.map");
    await user.press("Start the game");
    await user.sees(terms, user.page.locator(".players"));
    await user.page.locator("g:not(.repeat) > [data-point]").nth(2).click();
    await user.sees("Move 2: White");
  }
  const left = async () => {
    await user.drawn();
    return (await user.point("E5").boundingBox()).x;
  };
  const start = await left();
  await user.press("Pan right");
  const step = (await left()) - start;
  await user.point("E5").hover();
  await user.page.mouse.down();
  const { x, y, width } = await user.point("G5").boundingBox();
  await user.page.mouse.move(x + width / 2, y + width / 2, { steps: 4 });
  await user.page.mouse.up();
  assert.ok(step > 20 && Math.abs((await left()) - start - 3 * step) < 5);
  await user.sees("Move 2: White");
});

test("six play in teams, with letters on their stones, and three play to the count", async (user) => {
  await begin(user, async () => {
    await user.unfold("Other games and boards");
    await user.press("Go for three to six");
    await user.select("Players", "6");
    await user.fill("Teams, by first letters", "BR, WG");
  });
  await user.click("D4");
  await user.sees("Move 6: Violet");
  assert.equal(await user.page.locator('.board g:has(> g > [data-stone^="V "]) text').textContent(), "V");
  await user.visit("New game");
  await user.select("Players", "3");
  await user.fill("Teams, by first letters", "");
  for (const color of ["White", "Red"]) await user.select(color, "human");
  await user.press("Start the game");
  await user.sees("3 players");
  await user.click("D4");
  for (const color of ["White", "Red", "Black"]) {
    await user.sees(`${color} to play.`);
    await user.press("Pass");
  }
  await user.sees("Black wins.");
  await user.sees("169", user.page.getByRole("table"));
});

test("Go-Moku is played, reviewed and tried again", async (user) => {
  await begin(user, async () => {
    await user.unfold("Other games and boards");
    await user.press("Go-Moku");
    await user.select("Level", "6");
  });
  await playUntil(
    user,
    ["I8", "A1", "O1", "A15", "O15", "C1", "M1", "C15", "M15", "E1", "K1"],
    /White wins with .* in a row/,
  );
  await user.press("Review this game");
  await user.sees(/Black lost the game at move/);
  await user.press(/Move \d+, Black .*lose/);
  await user.click("A8");
  await user.sees(/A8 fails to/);
  await user.press("Show the answer");
  await user.sees(/White (wins|should win)/, user.page.locator(".lesson"));
});

test("a hint does not come back in another position with the same number", async (user) => {
  await begin(user, () => user.select("Level", "1"));
  await user.click("A1");
  await user.sees("Move 2: White");
  await user.press("Hint");
  await user.finds(".hint");
  await user.press("Undo");
  await user.noStone("B A1");
  await user.click("A2");
  await user.sees("Move 2: White");
  await user.lacks(".hint");
});

const twoPeople = (user, settings = () => {}) =>
  begin(user, async () => {
    await user.select("You play", "BW");
    await settings();
  });
const seconds = async (user) =>
  (await user.page.getByRole("timer").allTextContents()).map((text) => 60 * text.split(":")[0] + +text.split(":")[1]);

test("a finished game that is not saved is not replaced unasked", async (user) => {
  await twoPeople(user);
  await user.click("C3");
  await user.stone("B C3");
  await user.press("Resign");
  await user.visit("New game");
  user.agrees = false;
  await Promise.all([user.page.waitForEvent("dialog"), user.press("Start the game")]);
  assert.match(user.asked.at(-1), /not saved or reviewed/);
  await user.visit("Back to the last game");
  await user.download("Save SGF");
  await user.visit("New game");
  await user.press("Start the game");
  await user.sees("Black to play.");
  assert.equal(user.asked.length, 2);
});

test("a saved game for three is played on with its seats, and one for two at its level", async (user) => {
  await begin(user, async () => {
    await user.unfold("Other games and boards");
    await user.press("Go for three to six");
  });
  await user.click("D4");
  await user.sees("Move 3: Red");
  await user.drop(["three.sgf", await user.download("Save SGF")]);
  await user.press("Play on with this game");
  await user.sees("Your move.");
  await user.page.locator("g:not(:has(.stone)) > [data-point]").first().click();
  await user.sees("Move 6: Red");

  await user.visit("New game");
  await user.sees("A new game");
  await user.drop(["two.sgf", "(;SZ[9]PB[Tewari level 2]PW[Human];B[ee];W[cc])"]);
  await user.sees("Move 3: Black");
  await user.sees("Tewari level 2");
});

test("undo takes the added seconds back, and the clock stands while the server does not answer", async (user) => {
  await begin(user, async () => {
    await user.fill("Minutes each", "5");
    await user.fill("Seconds added a move", "600");
  });
  await user.click("C3");
  await user.sees("Move 2: White");
  await user.press("Undo");
  await user.noStone("B C3");
  await user.drawn();
  assert.ok((await seconds(user)).every((left) => left <= 300));

  await user.setOutage(true);
  await user.sees("No connection.");
  const before = await seconds(user);
  await user.page.waitForTimeout(2100);
  assert.deepEqual(await seconds(user), before);
  await user.setOutage(false);
  await user.page
    .getByRole("timer")
    .first()
    .filter({ hasNotText: await user.page.getByRole("timer").first().textContent() })
    .waitFor();
});

test("a double click on Pass passes once", async (user) => {
  await twoPeople(user);
  await user.button("Pass").hover();
  for (const clickCount of [1, 2]) {
    await user.page.mouse.down({ clickCount });
    await user.page.mouse.up({ clickCount });
    await user.sees("Black has passed.");
  }
  await user.click("C3");
  await user.sees("Move 2: White C3");
});

test("first capture that ends in passes does not say that nobody could capture", async (user) => {
  await twoPeople(user, () => user.press("First capture"));
  for (const [index, point] of ["A2", "A1", "pass", "pass"].entries()) {
    await (point === "pass" ? user.press("Pass") : user.click(point));
    await user.sees(`Move ${index + 1}:`);
  }
  await user.sees("Both have passed without a capture");
});

test("a size may be written with spaces or a sign for times", async (user) => {
  await begin(user, () => user.fill("Size", "13 × 9"));
  await user.sees("13x9, chinese rules");
});

test("a game that is open in two tabs gets one answer to each move", async (user) => {
  await begin(user, () => user.select("Level", "1"));
  const other = await user.newTab("play");
  await user.click("A1");
  await other.sees("Move 2: White");
  await other.page.locator("g:not(:has(.stone)) > [data-point]").first().click();
  for (const tab of [user, other]) await tab.sees("Move 4: White");
  assert.equal(user.page.url(), other.page.url());
});

test("an opponent has a rank, and two losses bring easier terms", async (user) => {
  await begin(user, () => user.select("Opponent's rank", "12k"));
  await user.sees("Tewari 12k");
  for (const isLast of [false, true]) {
    await user.click("E5");
    await user.sees("Move 2: White");
    await user.press("Resign");
    await user.visit("New game");
    if (isLast) break;
    await user.misses("You lost your last two games");
    await user.press("Start the game");
    await user.sees("Your move.");
  }
  await user.sees("You lost your last two games on the same terms.");
  await user.press("Try 14 kyu without a handicap");
  await user.press("Start the game");
  await user.sees("Tewari 14k");
});
