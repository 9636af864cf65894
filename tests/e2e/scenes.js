// Every page in every phase of play. The accessibility, layout and random tests all go through these.

/** @typedef {import("@playwright/test").Page} Page */

const REPLY =
  "115-Wm_DqwkxCVdlZWsgMwkwZjQ2OTFmMWUyODhjZjk3CXNjcmFtYmxlCTE3OTgwMDAwMDAJNQk0CTUKbQljaGllbglkb2cKaAlsdW5lCW1vb241fe51d80";
export const LONG_NAME = "Wolfeschlegelsteinha";
export const LONG_WORD = "pneumonoultramicroscopicsilico";

/** @param {Page} page @param {string} name */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @param {Page} page @param {string} name */
export const textbox = (page, name) => page.getByRole("textbox", { name, exact: true });

/** @param {Page} page @param {string[]} lines */
export async function command(page, ...lines) {
  for (const line of lines) {
    await textbox(page, "Command").fill(line);
    await page.keyboard.press("Enter");
  }
}

/** @param {Page} page @param {string[]} names */
export async function startMatch(page, ...names) {
  for (const [seat, name] of names.entries()) {
    if (seat >= 2) await press(page, "Add player");
    await textbox(page, `Player ${seat + 1}`).fill(name);
  }
  await press(page, "Start match");
}

/** @param {Page} page @param {number} length */
export async function askLength(page, length) {
  await page.getByRole("spinbutton", { name: "Word length" }).fill(String(length));
  await page.keyboard.press("Enter");
}

/** @param {Page} page @param {string} word */
export async function typeSecret(page, word) {
  await askLength(page, word.length);
  await page.keyboard.type(word);
}

/** @param {Page} page @param {string} word @param {string} guesses */
export async function playRound(page, word, guesses = word) {
  await typeSecret(page, word);
  await page.keyboard.press("Enter");
  await press(page, "Start guessing");
  await page.keyboard.type(guesses);
}

/**
 * Returns the word, which only storage knows.
 * @param {Page} page @param {string} guesses @returns {Promise<string>}
 */
export async function playAlone(page, guesses = "") {
  await press(page, "Play alone");
  await page.getByRole("group", { name: "Letters" }).waitFor();
  await page.keyboard.type(guesses);
  return page.evaluate(() => JSON.parse(localStorage["chalkbox:alone"]).data.hand.round.word);
}

/** @param {Page} page */
async function twoRounds(page) {
  await startMatch(page, "Ana", "Ben", "Zoë");
  await playRound(page, "composition", "cozmpsitn");
  await press(page, "Next round");
  await playRound(page, "rhythm", "eaiousntlcdgbp");
}

/** @param {Page} page */
export async function openPanels(page) {
  if (await page.getByRole("dialog").count()) return;
  for (const summary of await page.locator("summary").all()) {
    if (await summary.evaluate((element) => !element.closest("details")?.open)) await summary.click();
  }
  const how = page.getByRole("button", { name: "How it works" });
  if ((await how.count()) && (await how.getAttribute("aria-expanded")) === "false") {
    await how.click();
    await page.getByRole("button", { name: "Next step" }).waitFor();
    for (let step = 0; step < 5; step += 1) await page.keyboard.press("Enter");
  }
}

/** @param {Page} page @param {string} printed */
export async function checkAnswer(page, printed) {
  await page.getByText("Check my answer").click();
  await textbox(page, "Your answer").fill(printed);
  await page.locator(".marking").waitFor();
}

/** @param {Page} page */
export const openMatrixOptions = (page) => page.getByText("More operations and formats").click();

/** @param {Page} page @param {string} rows @param {string} button */
export async function fillGrid(page, rows, button) {
  if (!(await page.getByLabel("Rows").isVisible())) await page.getByText("Start a new grid").click();
  await page.getByLabel("Rows").fill(rows);
  await press(page, button);
}

/** @param {Page} page @param {number[]} floors */
export async function stopAt(page, ...floors) {
  for (const floor of floors) await page.getByRole("button", { name: `Floor ${floor},` }).click();
}

/** @param {Page} page @param {string} text */
export async function guessWhole(page, text) {
  await textbox(page, "Guess the whole word").fill(text);
  await press(page, "Guess");
}

/** @param {Page} page @param {number} number */
export const resultBox = (page, number) => textbox(page, `Your result for case ${number}`);

/**
 * The route of a list, as its link has it.
 * @param {string} game
 * @param {string} name
 * @param {string[]} lines Each is a word, a tab and a hint.
 */
export const listLink = (game, name, lines) =>
  `/${game}?list=${Buffer.from([name, ...lines, "."].join("\n")).toString("base64url")}`;

/** @type {Record<string, [route: string, play?: (page: Page) => Promise<unknown>]>} */
export const scenes = {
  home: ["/"],
  "home-bookmarks": [
    "/nim?piles=21",
    async (page) => {
      await page.evaluate(() => (location.hash = "/elevator/rush?level=2"));
      await stopAt(page, 1);
      await page.evaluate(() => (location.hash = "/nim/ladder?level=1"));
      await press(page, "Take 2");
      await page.getByRole("link", { name: "Chalkbox" }).click();
      await page.getByRole("link", { name: "Go on: Nim" }).waitFor();
    },
  ],
  learn: ["/learn"],
  teach: ["/teach"],
  "not-found": ["/nowhere"],
  "hangman-form": ["/hangman"],
  alone: ["/hangman", (page) => playAlone(page, "eaqzxjv").then(() => press(page, "Hint"))],
  "alone-found": ["/hangman", async (page) => guessWhole(page, await playAlone(page, "z"))],
  "hangman-form-refused": ["/hangman", (page) => startMatch(page, "Ana", "Ben", "Cy", "ana")],
  "hangman-length": ["/hangman", (page) => press(page, "Play the computer")],
  "hangman-secret": ["/hangman", (page) => startMatch(page, "Ana", "Ben").then(() => typeSecret(page, "composition"))],
  "hangman-warning": [
    "/hangman",
    async (page) => {
      await startMatch(page, LONG_NAME, "Ben");
      await typeSecret(page, LONG_WORD);
      await page.keyboard.press("Enter");
      await page.getByRole("alert").waitFor();
    },
  ],
  "hangman-hand-over": [
    "/hangman",
    async (page) => {
      await startMatch(page, "Ana", LONG_NAME);
      await typeSecret(page, LONG_WORD);
      await page.keyboard.press("Enter");
      await press(page, "Use it anyway");
    },
  ],
  hangman: [
    "/hangman",
    (page) => startMatch(page, "Ana", "Ben").then(() => playRound(page, "composition", "eoatrsludh")),
  ],
  "hangman-wrong-word": [
    "/hangman",
    async (page) => {
      await startMatch(page, "Ana", LONG_NAME);
      await playRound(page, "cake", "aezqxwvjb");
      for (const word of ["cafe", "lake"]) await guessWhole(page, word);
    },
  ],
  "hangman-round-over": ["/hangman", twoRounds],
  "hangman-ended": ["/hangman", (page) => twoRounds(page).then(() => press(page, "End match"))],
  "hangman-unfinished": ["/hangman", (page) => twoRounds(page).then(() => press(page, "New match"))],
  "records-empty": ["/hangman/scores"],
  records: [
    "/hangman/scores",
    async (page) => {
      await page.getByLabel("Import scores").setInputFiles("tests/fixtures/backup-v1.json");
      await press(page, "2 rounds");
    },
  ],
  scramble: ["/scramble", (page) => press(page, "Hint")],
  "scramble-ended": ["/scramble", (page) => press(page, "Quit")],
  daily: [
    "/scramble?from=daily",
    async (page) => {
      for (const name of ["Next word", "Next word", "Next word", "Hint", "Hint", "Hint"]) await press(page, name);
    },
  ],
  "daily-ended": [
    "/scramble?from=daily",
    async (page) => {
      for (const name of ["Next word", "Next word", "Next word", "Next word", "Quit"]) await press(page, name);
    },
  ],
  "scramble-solved": [
    "/scramble",
    async (page) => {
      await page.locator(".tile").first().waitFor();
      const word = await page.evaluate(() => JSON.parse(localStorage["chalkbox:scramble"]).data.puzzles[0].entry.word);
      await textbox(page, "Your answer").fill(word);
      await press(page, "Check");
    },
  ],
  "scramble-long": [
    "/words",
    async (page) => {
      await textbox(page, "Word list").fill(`${LONG_WORD}, the start of a very long word`);
      await press(page, "Play scramble");
      await textbox(page, "Your answer").fill("zz");
      await press(page, "Check");
    },
  ],
  words: [
    "/words",
    async (page) => {
      await textbox(page, "Word list").fill(
        "Word,Hint\nchat, cat\nété, summer\nR2D2, a robot\npomme de terre, potato\naaa",
      );
      await textbox(page, "List name").fill("French");
      await press(page, "Save");
    },
  ],
  "words-weeks": ["/words", (page) => textbox(page, "Word list").fill("Week 1\tWeek 2\nknee\tisland\ngnat\tanswer")],
  "words-link": [
    "/words",
    async (page) => {
      for (const name of ["Try an example", "QR code"]) await press(page, name);
      await page.getByRole("img", { name: "QR code" }).waitFor();
    },
  ],
  "list-scramble": [listLink("scramble", "Woche 3", ["Straße\tThe Straße is long", "Fußball\tA game"])],
  "list-hangman": [
    listLink("hangman", "Неделя 3", ["собака\tdog", "молоко\tmilk"]),
    async (page) => {
      for (const name of ["О", "Я", "Ж", "Hint"]) await press(page, name);
    },
  ],
  "list-results": [
    listLink("hangman", "שבוע 3", ["שלום\thello", "תודה\tthanks"]),
    async (page) => {
      for (const name of ["Quit", "Next word", "Quit"]) await press(page, name);
    },
  ],
  "list-kana": [listLink("hangman", "", ["りんご\tapple"])],
  "send-word": ["/hangman?send=word"],
  "words-file": [
    "/words",
    async (page) => {
      const buffer = Buffer.from("\x8et\x8e///summer\nhot days\nhiver///winter", "latin1");
      await page.getByLabel("Word list file").setInputFiles({ name: "Seasons.txt", mimeType: "text/plain", buffer });
      await page.getByLabel("Encoding").waitFor();
    },
  ],
  undo: [
    "/words",
    async (page) => {
      for (const name of ["Week 8", LONG_NAME]) {
        await textbox(page, "Word list").fill("chat, cat");
        await textbox(page, "List name").fill(name);
        await press(page, "Save");
        await press(page, `Delete ${name}`);
      }
    },
  ],
  "nim-start": ["/nim"],
  nim: ["/nim", (page) => command(page, "21", "1", "2").then(() => press(page, "Hint"))],
  "nim-over": ["/nim", (page) => command(page, "6", "0", "1", "1", "1")],
  "nim-piles": ["/nim?piles=3,4,5,1000000000&max=any&last=wins"],
  "nim-won": ["/nim", (page) => command(page, "8", "1", "2", "2")],
  ladder: ["/nim/ladder"],
  "ladder-piles": ["/nim/ladder?level=12", (page) => press(page, "Hint")],
  "ladder-won": ["/nim/ladder?level=1", (page) => press(page, "Take 2")],
  "ladder-lost": ["/nim/ladder?level=8", (page) => press(page, "Take 7 from pile 2")],
  "rush-start": ["/elevator/rush"],
  rush: ["/elevator/rush?level=11", (page) => stopAt(page, 4, 3)],
  "rush-refused": ["/elevator/rush?level=12", (page) => stopAt(page, 4, 6)],
  "rush-won": ["/elevator/rush?level=3", (page) => stopAt(page, 1, 5, 3, 4)],
  "rush-daily": ["/elevator/rush?level=daily"],
  "rush-dealt": ["/elevator/rush?size=small&seed=7"],
  elevator: ["/elevator", (page) => command(page, "s", "7", "s", "101", "s", "42")],
  "elevator-quit": ["/elevator", (page) => command(page, "s", "3", "f", "q")],
  schedules: ["/elevator?start=50&calls=82,17,43,95,24,60,8"],
  rle: ["/rle"],
  "rle-refused": ["/rle?text=3A2B&mode=decode&ones=maybe"],
  "rle-checked": ["/rle?text=AAABCCD", (page) => checkAnswer(page, "Enter a string: AAABCCD\nOutput: 3A 1B 2C")],
  "rle-bits": ["/rle?text=0000011100000011&style=pairs&order=count-first"],
  "rle-offer": ["/rle?text=(5,%20R)(3,%20B)&mode=decode"],
  "rle-practice": [
    "/rle/practice",
    (page) =>
      textbox(page, "Your answer")
        .fill("A9")
        .then(() => press(page, "Check")),
  ],
  picture: ["/rle/picture"],
  "picture-large": [`/rle/picture?width=32&colours=8&pixels=${"0011122334455566777".repeat(54).slice(0, 1024)}`],
  "matrix-practice": ["/matrix/practice"],
  "matrix-checked": ["/matrix?text=1%202%0A2%201", (page) => checkAnswer(page, "Before:\n1 2\n2 1\nAfter:\n1 2\n2 1")],
  "presenting-elevator": ["/elevator?ride=s,5,s,2&step=40", (page) => press(page, "Present")],
  "presenting-matrix": ["/matrix?step=9&code=off", (page) => press(page, "Present")],
  predicting: ["/nim?answers=10,1&step=7", (page) => page.getByRole("switch", { name: "Predict" }).check()],
  look: ["/elevator?start=3&calls=5,1,4&step=16", (page) => page.getByRole("button", { name: "Present" }).waitFor()],
  "trace-table": [
    "/practice?program=rle&seed=3",
    async (page) => {
      await textbox(page, "count, row 1").fill("7");
      await press(page, "Check");
    },
  ],
  "practice-ended": [
    "/practice?program=nim&seed=3&questions=1",
    async (page) => {
      await textbox(page, "take, row 1").fill("7");
      for (const name of ["Check", "Show the answer", "Finish"]) await press(page, name);
    },
  ],
  task: ["/assignment?program=nim&method=playGame", (page) => press(page, "Show its pseudocode playGame")],
  assignment: [
    "/assignment?program=rle&answer=shown",
    (page) => page.getByRole("heading", { name: "Rle.java" }).waitFor(),
  ],
  "assignment-steps": [
    "/assignment?program=elevator&code=off&answer=shown",
    (page) => page.getByLabel("table of steps").check(),
  ],
  class: [`/class?reply=${REPLY}`],
  data: [
    `/class?reply=${REPLY}`,
    async (page) => {
      await page.getByRole("link", { name: "Your data" }).click();
      await page.getByRole("heading", { name: "Your data" }).waitFor();
    },
  ],
  cases: [
    "/tests?program=rle&seed=7",
    async (page) => {
      await resultBox(page, 1).fill("Output: A5B7C2B3A2B2C5\nCompression: 48.15%");
      await resultBox(page, 2).fill("Enter a string: A");
    },
  ],
  "cases-elevator": ["/tests?program=elevator", (page) => resultBox(page, 2).fill("2 3 2 1 2")],
  "cases-unsure": ["/tests?program=nim", (page) => resultBox(page, 3).fill("Saco 1\n¡Ganaste!")],
  "cases-class": [
    "/tests?program=rle",
    async (page) => {
      await page.getByLabel("Results files").setInputFiles("tests/fixtures/results-v1.json");
      await page.getByRole("table", { name: "Class" }).waitFor();
    },
  ],
  "cases-hangman": ["/tests?program=hangman"],
  matrix: ["/matrix", (page) => textbox(page, "Row 1, column 2").click()],
  "matrix-turned": [
    "/matrix",
    (page) =>
      textbox(page, "Row 1, column 2")
        .click()
        .then(() => press(page, "Turn it")),
  ],
  "matrix-large": ["/matrix", (page) => fillGrid(page, "40", "Fill 1, 2, 3…")],
  "matrix-half-typed": ["/matrix", (page) => textbox(page, "Matrix").fill("1 2\n3")],
  "matrix-guessed": [`/matrix?text=${encodeURIComponent("Week 3:\nAnn 1,200 7\nBob 3,400 8")}`],
  "matrix-refused": ["/matrix?text=1%20x"],
};
