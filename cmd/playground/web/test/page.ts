// Uses the built site in Chromium as a person would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test, type TestContext } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { launch, serve, setting } from "./site";

const [site, browser] = await Promise.all([serve(), launch()]);
after(async () => {
  await browser.close();
  site.close();
});

const linkTo = (data: unknown) => `#sheet=${deflateSync(JSON.stringify(data)).toString("base64url")}`;
const sheetOf = (...texts: string[]) => linkTo(texts.map((text) => ({ note: false, text })));
const press = (within: Page | Locator, name: string) => within.getByRole("button", { name, exact: true }).first().click();
const sees = (within: Page | Locator, text: string | RegExp) => within.getByText(text).first().waitFor();
const codeOf = (page: Page) => page.locator(".code .cm-content").allInnerTexts();

/** Any fault in a script, breach of the security policy or request to another origin fails the test. */
async function visit(t: TestContext, address: string, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext(options);
  const faults: string[] = [];
  context.setDefaultTimeout(120_000);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => /^(http:\/\/localhost:|data:|blob:)/.test(request.url()) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(site.url + address);
  await page.locator(".cell").first().waitFor();
  return page;
}

/** Types into the last cell and starts it, which makes a new last cell. */
async function start(page: Page, code: string): Promise<Locator> {
  const cell = page.locator(".code").nth((await page.locator(".code").count()) - 1);
  await cell.getByRole("textbox").fill(code);
  await page.keyboard.press("Shift+Enter");
  return cell;
}

async function answerOf(cell: Locator): Promise<string> {
  await cell.and(cell.page().locator(":not(.working)")).waitFor();
  return (await cell.locator(".answers").innerText()).trim();
}

const run = async (page: Page, code: string) => answerOf(await start(page, code));

async function drop(page: Page, name: string, contents: Buffer): Promise<void> {
  await page.evaluate(([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, [...contents]] as const);
}

void test("the site is at most 5 MB compressed", (t) => {
  const folder = setting("CGL_SITE");
  const size = readdirSync(folder).reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0);
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= 5e6);
});

void test("a first visit shows answers, and a game to win by touch", async (t) => {
  const page = await visit(t, "", { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  const shown = await page.waitForFunction(() => document.querySelector(".result") && performance.now());
  t.diagnostic(`the first answer came after ${Math.round((await shown.jsonValue()) ?? 0)} ms`);
  await sees(page, "Left has 1 winning move");
  assert.equal(await page.locator(".error").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  const board = page.locator(".board").first();
  await board.locator(".spot").nth(1).tap();
  await board.locator(".spot.Right").first().waitFor();
  await press(board, "Undo");
  await board.locator(".move").nth(11).waitFor();
  assert.equal(await board.locator(".spot.filled").count(), 0);
  await press(board, "Go second");
  while (!(await board.getByText("The engine wins").isVisible())) {
    await sees(board, /Your move|The engine wins/);
    if (await board.getByText("Your move").isVisible()) {
      await board.locator(".move").first().tap();
      await sees(board, /is thinking/);
    }
  }
});

void test("exploring shows values and winners, and takes several clicks or the keyboard", async (t) => {
  const page = await visit(t, sheetOf());
  const heaps = await start(page, "nim([1, 2])");
  await press(heaps, "Explore");
  await sees(heaps, "The value is ∗3");
  assert.deepEqual(await heaps.locator(".move .value").allInnerTexts(), ["0", "∗2", "∗"]);
  assert.equal(await heaps.locator(".move.wins img").getAttribute("alt"), "nim([1, 1])");
  await heaps.locator(".move.wins").press("Enter");
  await sees(heaps, "Right has no winning move");
  await page.keyboard.press("Enter");
  await sees(heaps, "Left has 1 winning move");

  const queens = await start(page, 'amazons("x..|..o")');
  await press(queens, "Explore");
  await sees(queens, "The value is");
  for (const spot of [0, 1, 4]) await queens.locator(".spot").nth(spot).click();
  await queens.locator(`.sheet img[alt='amazons(".x.|.#o")']`).waitFor();
});

void test("play asks for its moves", async (t) => {
  const cell = await start(await visit(t, sheetOf()), "play(nim([2]))");
  await press(cell, "hint");
  await cell.getByRole("textbox", { name: /Your move/ }).fill("quit");
  await cell.page().keyboard.press("Enter");
  assert.match(await answerOf(cell), /hint[^]*quit/);
  assert.equal(await cell.locator(".error, .question").count(), 0);
});

void test("cells are edited, completed, moved and deleted, and errors mark their place", async (t) => {
  const page = await visit(t, sheetOf());
  assert.equal(await run(page, "f(x) = [\"↑😀\", x + nothing]"), "");
  assert.match(await run(page, "f(1)"), /nothing/);
  assert.equal(await page.locator(".code").first().locator(".fault").innerText(), "nothing");

  await page.keyboard.type("tempera");
  await page.getByRole("option", { name: "temperature", exact: true }).waitFor();
  await page.waitForTimeout(200);
  await page.keyboard.press("Tab");
  await page.keyboard.type("(+-2");
  await page.keyboard.press("F1");
  await sees(page.locator("#help"), "temperature(");
  await page.keyboard.press("Shift+Enter");
  assert.equal(await answerOf(page.locator(".code").nth(2)), "2");
  await press(page, "Close the help");
  await page.getByRole("textbox").last().press("Alt+ArrowUp");
  await page.keyboard.type("+1");
  await press(page.locator(".code").last(), "Move up");
  assert.deepEqual((await codeOf(page)).slice(2), ["temperature(+-2)+1", "temperature(+-2)"]);
  await page.locator(".code").nth(2).hover();
  await press(page.locator(".code").nth(2), "Delete");
  assert.equal((await codeOf(page)).length, 3);
  await press(page, "Undo");
  assert.equal((await codeOf(page))[2], "temperature(+-2)+1");
});

void test("the blocks of a note do not run together", async (t) => {
  const page = await visit(t, linkTo([{ note: true, text: "> one\n\n---\n\n<p>two</p>\n\nthree  \nfour" }]));
  assert.deepEqual((await page.locator(".prose").innerText()).split(/\n+/), ["one", "<p>two</p>", "three", "four"]);
});

void test("every deleted cell can be brought back, and a saved note is never code", async (t) => {
  const note = ["a", "\u0085", "\u2028", "\u2029", "\r"].join("print(0)") + "print(0)";
  const page = await visit(t, linkTo([{ note: true, text: note }, ...["1", "2", "3"].map((text) => ({ note: false, text }))]));
  const written = await codeOf(page);
  for (const place of [1, 0]) {
    await page.locator(".code").nth(place).hover();
    await press(page.locator(".code").nth(place), "Delete");
  }
  await sees(page, "2 cells deleted");
  await press(page, "Undo");
  await press(page, "Undo");
  assert.deepEqual(await codeOf(page), written);
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  assert.equal(execFileSync(setting("CGL"), [await saved.path()], { encoding: "utf8" }), "1\n2\n3\n");
});

void test("the variables outlast a stop, the limit on memory, deep recursion and a flood", async (t) => {
  const page = await visit(t, sheetOf());
  await run(page, "kept = {3 | 1}; depth(n) = if n == 0 then 0 else 1 + depth(n - 1)");
  for (const endless of ["while true do print(kept) end", "canonical(domineering(9, 9))"]) await stop(page, endless);
  assert.match(await run(page, "huge = 2^100000; xs = [huge + n for n in 1..10^6]"), /needs more than the memory limit/);
  assert.equal(await run(page, "depth(90000)"), "90000");
  assert.equal(await run(page, "kept"), "{3|1}");
});

/** Gets stuck in one call of Go's arithmetic, which cannot give way. */
async function forceStop(page: Page, first = ""): Promise<string> {
  const cell = await start(page, `${first} print(1); 3^10000000 / 5^7000000`);
  await cell.locator(".printed").waitFor();
  await press(page.locator("header"), "Stop");
  await press(page.locator("header"), "Force stop");
  return answerOf(cell);
}

async function stop(page: Page, endless: string): Promise<void> {
  const cell = await start(page, endless);
  await cell.locator(".progress").waitFor();
  await press(page.locator("header"), "Stop");
  assert.match(await answerOf(cell), /Stopped/);
}

void test("a forced stop brings the variables back", async (t) => {
  const page = await visit(t, sheetOf());
  await run(page, 'save("saved.txt", 5)');
  await press(page, "Run all");
  await drop(page, "a.txt", Buffer.from("old"));
  await sees(page, "is here for read");
  await run(page, 'old = read("a.txt"); xs = []; for n in [1, 2, 0] do xs = xs + [1/n] end');
  await stop(page, "canonical(domineering(9, 9))");
  await drop(page, "a.txt", Buffer.from("new"));
  const question = 'print([old, read("a.txt"), read("saved.txt"), xs, drawn])';
  const before = await run(page, `drawn = random(1..10^9); ${question}`);
  assert.match(before, /"old", "new", "5.*\[1, 1\/2\], \d+/);
  assert.match(await forceStop(page), /^1\s+Stopped by restarting/);
  assert.equal(await run(page, question), before);

  // What a cell saved before it was forced to stop does not come back.
  await forceStop(page, 'save("a.txt", 2);');
  for (const cell of await page.locator(".code .cm-content").all()) await cell.fill("");
  await press(page, "Run all");
  await run(page, 'kept = read("a.txt")');
  await run(page, "(".repeat(5000));
  assert.equal(await run(page, "kept"), '"new"');
});

void test("a restart does not go past work that it cannot repeat", async (t) => {
  const page = await visit(t, sheetOf());
  for (const [endless, undone] of [["for i in 1..10^15 do i end", "cell 1 and cell 2"], ["count(random(1..2) == 0 for i in 1..10^15)", "cell 7 and cell 8"]] as const) {
    await stop(page, endless);
    await run(page, 'later = random(1..10^9); save("a.txt", 1)');
    await forceStop(page);
    assert.equal(await run(page, "print(later)"), "Not run.");
    await sees(page.locator("#notices"), `To be run again: ${undone}.`);
    assert.equal(await run(page, 'n = load("a.txt"); n'), "1");
    assert.match(await run(page, "later"), /later/);
  }
});

void test("the keyboard keeps its place", async (t) => {
  const page = await visit(t, linkTo([{ note: true, text: "A note" }]));
  const isLost = () => page.evaluate(() => document.activeElement === document.body);
  await page.getByRole("button", { name: "Edit this note" }).press("Enter");
  await page.keyboard.press("Control+Enter");
  assert.equal(await isLost(), false);
  const cell = await start(page, "play(nim([2]))");
  await cell.getByRole("textbox", { name: /Your move/ }).fill("quit");
  await page.keyboard.press("Enter");
  await answerOf(cell);
  assert.equal(await isLost(), false);
  await press(page, "Help");
  await page.getByRole("button", { name: "notation" }).press("Enter");
  await sees(page.locator("#help"), "exact numbers");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("#help").isVisible(), false);
});

void test("help fills a phone's width, and a rare sign has its glyph", async (t) => {
  const page = await visit(t, sheetOf(), { viewport: { width: 360, height: 740 } });
  assert.match(await run(page, "pretty(tiny(2))"), /⧾/);
  assert.equal(await page.evaluate(async () => (await document.fonts.load("1em Signs", "⧾")).length), 1);
  await press(page, "Help");
  await press(page.locator("#help"), "temperature");
  await page.locator("#help-topic").fill("thermograph");
  await sees(page.locator("#help-text > span"), /^A picture of the stops.*has no keys\.$/);
});

void test("a worksheet survives a reload with no network, a link and a file", async (t) => {
  const page = await visit(t, sheetOf());
  const code = "x = 2\n\n# %%\nx * ↑";
  assert.equal(await run(page, code), "^^");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await page.reload();
  await press(page, "Run all");
  assert.equal(await answerOf(page.locator(".code").first()), "^^");
  await page.context().setOffline(false);
  const written = await codeOf(page);

  await press(page, "Share");
  await page.getByRole("dialog").waitFor();
  const link = await page.locator("#link").inputValue();
  const other = await visit(t, new URL(link).hash);
  await other.locator("[data-state=idle]").waitFor();
  assert.deepEqual(await codeOf(other), written);
  assert.equal(await other.locator(".answers > *").count(), 0);

  await page.keyboard.press("Escape");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  assert.equal(execFileSync(setting("CGL"), [await saved.path()], { encoding: "utf8" }), "^^\n");
  await press(page, "Open");
  await page.getByRole("link", { name: "Tutorial" }).click();
  await page.getByRole("heading", { name: "Tutorial" }).waitFor();
  await page.locator("#open-file-picker").setInputFiles(await saved.path());
  await sees(page, "Nothing in this file runs");
  assert.deepEqual(await codeOf(page), written);
});

void test("files are dropped, read, saved and viewed", async (t) => {
  const page = await visit(t, sheetOf());
  assert.match(await run(page, 'read("a.txt")'), /drop it on the page/);
  await drop(page, "a.txt", Buffer.from("\ufeff{0|↑}\r\n", "utf16le"));
  await sees(page, "is here for read");
  assert.equal(await run(page, 'parse(read("a.txt"))'), "^^*");
  const [saved] = await Promise.all([page.waitForEvent("download"), run(page, 'save("g.cgl", {^, *2})')]);
  await drop(page, "again.cgl", readFileSync(await saved.path()));
  await sees(page, '"again.cgl" is here');
  assert.equal(await run(page, 'load("again.cgl")'), "{*2, ^}");
  await start(page, "view(day(2))");
  await page.frameLocator("iframe").getByRole("searchbox").waitFor();
});

void test("bad links, files and storage are explained, and nothing is lost", async (t) => {
  const page = await visit(t, sheetOf("1").slice(0, -3));
  await sees(page, "broken or was cut short");
  await run(page, "mine = 7");
  for (const [address, message] of [
    ["#she", "broken"], ["#sheet=%%%", "broken"], [linkTo([null]), "broken"], ["#mine=1", "another browser"], [sheetOf("1".repeat(2 ** 21)), "at most"],
  ] as const) {
    await press(page, "Dismiss");
    await page.goto(site.url + address);
    await sees(page.locator("#notices"), message);
  }
  await drop(page, "photo.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"));
  await sees(page, "photo.png is not a text file");
  await page.evaluate(() => {
    for (let size = 2 ** 22, i = 0; size >= 1; i++) {
      try {
        localStorage.setItem(String(i), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  assert.equal(await run(page, "mine + 1 # and enough text not to fit"), "8");
  await sees(page, "storage is full");
});

void test("a stranger's text stays text", async (t) => {
  const markup = "</svg></script><u id=stray>hello</u>";
  const page = await visit(t, linkTo([
    { note: true, text: `# ${markup}\n\n${markup}\n\n[a](javascript:void) ![b](icon.svg) *2 + *3*` },
    ...[`s = "${markup}"`, "print(s)", "table([[s]])", "col([[s, 1]])", "view(table([[s]]))", "assert s == 1"].map((text) => ({ note: false, text })),
  ]));
  await press(page, "Run all");
  await sees(page.locator(".error"), markup);
  await page.frameLocator("iframe").getByText(markup).waitFor();
  assert.equal(await page.locator("#stray, .prose a, .prose img, .prose em").count(), 0);
  assert.ok(await page.locator("img.drawing").evaluateAll((images: HTMLImageElement[]) => images.length === 2 && images.every((i) => i.naturalWidth > 0)));
});
