// Plays each program to its end in the browser that ENGINE names: firefox or webkit.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { host } from "../../tools/host.js";
import { ENTER, eventually, launch } from "./driver.js";

const site = await host("dist");
const browser = await launch(process.env.ENGINE);
after(() => browser.close().finally(site.close));

/** What the page says, with what is in its text boxes. */
function pageText() {
  const boxes = [...document.querySelectorAll("textarea")].map((box) => box.value);
  return [document.querySelector("main").textContent, ...boxes].join("\n");
}

const see = (pattern) => eventually(async () => assert.match(await browser.run(pageText), pattern));

async function open(route, heading) {
  await browser.open(`${site.url}#${route}`);
  await eventually(async () =>
    assert.match(
      await browser.run(() => document.querySelector("button.theme") && document.querySelector("h1").textContent),
      heading,
    ),
  );
}

async function command(...lines) {
  for (const line of lines) await browser.fill("Command", line + ENTER);
}

test("hangman is played to the end of a match, which is in the records after a reload", async () => {
  await open("/hangman", /Hangman/);
  await browser.fill("Player 2", `Ben${ENTER}`);
  await browser.fill("Word length", `3${ENTER}cat${ENTER}`);
  await browser.press("Start guessing");
  await browser.type("zca");
  await browser.press("T");
  await see(/The word was CAT. Ben wins 3 points/);
  await see(/Sharp computer would have/);
  await browser.press("End match");
  await see(/Ben wins the match/);
  await open("/hangman/scores", /records/i);
  await browser.reload();
  await see(/Ben.*CAT/);
});

test("scramble is solved, from the dictionary and from an own list", async () => {
  await open("/scramble", /scramble/i);
  await browser.press("Hint");
  const word = await eventually(() =>
    browser.run(() => JSON.parse(localStorage["chalkbox:scramble"]).data.puzzles[0].entry.word),
  );
  await browser.fill("Your answer", word + ENTER);
  await see(/Correct!/);

  await open("/words", /lists/i);
  await browser.fill("Word list", "planet");
  await browser.press("Play scramble");
  await browser.fill("Your answer", `planet${ENTER}`);
  await see(/Correct!.*PLANET/s);
});

test("Nim is lost, and then won", async () => {
  await open("/nim", /Nim/);
  await command("4", "1", "1");
  await see(/Computer wins/);
  await command("yes", "3", "2", "no");
  await see(/Tally: You 1, Computer 1/);
});

test("the first level of the ladder is won, and that of rush hour", async () => {
  await open("/nim/ladder", /ladder/);
  await browser.press("Take 2");
  await see(/You win.*3 of 36 stars/s);
  await open("/elevator/rush", /Rush hour/);
  for (const floor of [2, 3, 4, 1]) await browser.press(`Floor ${floor},`);
  await see(/Perfect!.*3 of 36 stars/s);
});

test("the elevator goes up, comes down for the alarm, and quits", async () => {
  await open("/elevator", /Elevator/);
  await command("s", "3");
  await see(/Going up..2..3..Ding!/);
  await command("f");
  await see(/Going down..2..1..Ding!/);
  await command("q");
  await see(/Goodbye/);
});

test("text is encoded, swapped and decoded, and a cleared input comes back", async () => {
  await open("/rle", /encoding/i);
  await browser.fill("Input", "aaab22");
  await see(/^a3b1\\22$/m);
  await browser.press("Swap");
  await see(/^a3b1\\22\naaab22$/m);
  await browser.press("Clear");
  await browser.press("Undo");
  await see(/^a3b1\\22\naaab22$/m);
});

test("a matrix is turned, and its result is turned again", async () => {
  await open("/matrix?format=csv", /Matrix/);
  await browser.fill("Matrix", `1 2 3${ENTER}4 5 6`);
  await see(/^4,1\n5,2\n6,3$/m);
  await browser.press("Start from the result");
  await see(/^6,5,4\n3,2,1$/m);
});

test("a step is presented with its code", async () => {
  // The link would replace an earlier input, and the offer to undo that would cover the buttons.
  await browser.run(() => sessionStorage.clear());
  await open("/rle?text=AAB&step=2", /encoding/i);
  await see(/char character = text/);
  await browser.press("Present");
  await see(/Show code/);
  await browser.press("Close");
  await see(/Download program/);
});
