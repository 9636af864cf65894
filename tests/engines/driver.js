// The little of WebDriver that these tests need. Playwright cannot drive a distribution's Firefox or WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 20_000;
export const ENTER = "\uE007";

/** Tries until `attempt` stops throwing. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const ENGINES = {
  firefox: ["geckodriver", { alwaysMatch: { "moz:firefoxOptions": { args: ["-headless"] } } }],
  webkit: ["WebKitWebDriver", {}],
};

export async function launch(engine) {
  const [command, capabilities] = ENGINES[engine];
  const port = await freePort();
  const driver = spawn(command, ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${JSON.stringify(body)} ${value.message}`);
    return value;
  }
  const { sessionId } = await eventually(() => send("POST", "", { capabilities })).catch((error) => {
    driver.kill();
    throw error;
  });
  const post = (path, body = {}) => send("POST", `/${sessionId}${path}`, body);
  const find = async (value) => `/element/${Object.values(await post("/element", { using: "xpath", value }))[0]}`;
  const keyPresses = (key) => ["keyDown", "keyUp"].map((type) => ({ type, value: key }));

  return {
    open: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    run: (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    /** Presses the button that has this text, or that has none and whose name starts so. */
    press(label) {
      const xpath = `//button[normalize-space()="${label}" or (.="" and starts-with(@aria-label, "${label}"))]`;
      return eventually(async () => post(`${await find(xpath)}/click`));
    },
    type: (text) =>
      post("/actions", { actions: [{ type: "key", id: "keys", actions: [...text].flatMap(keyPresses) }] }),
    /** Types over what is in the field that has a label. */
    async fill(label, text) {
      const named = `//label[normalize-space()="${label}"]`;
      const xpath = `//*[self::input or self::textarea][@aria-label="${label}" or @id=${named}/@for] | ${named}//input`;
      const field = await eventually(() => post("/element", { using: "xpath", value: xpath }));
      await this.run((field) => (field.focus(), field.select()), field);
      await this.type(text);
    },
    async close() {
      await send("DELETE", `/${sessionId}`).finally(() => driver.kill());
    },
  };
}
