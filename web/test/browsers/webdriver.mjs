// The few WebDriver commands that the tests in Firefox and WebKit need. Playwright drives only its own builds of them.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";

const patienceMs = 60_000;

export const browsers = {
  firefox: {
    command: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  webkit: {
    command: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver"],
    capabilities: {},
  },
};

/** Repeats an attempt until it does not throw. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + patienceMs; ; await setTimeout(100)) {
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

/** Starts a browser, which closes with the test `t`. */
export async function launch(t, { command: [program, ...args], capabilities }) {
  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with the driver.
  const driver = spawn(program, [...args, `--port=${port}`], { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  async function send(method, path, body) {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    assert(reply.ok, `${path} ${JSON.stringify(body)}: ${value?.error}: ${value?.message}`);
    return value;
  }
  let session;
  t.after(() => Promise.resolve(session && send("DELETE", session)).finally(() => process.kill(-driver.pid)));
  await eventually(() => send("GET", "/status"));
  session = `/session/${(await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;

  const post = (path, body = {}) => send("POST", session + path, body);
  /** A selector that begins with a slash is XPath, any other CSS. */
  async function find(value) {
    const found = await post("/element", { using: value.startsWith("/") ? "xpath" : "css selector", value });
    return `/element/${Object.values(found)[0]}`;
  }
  return {
    visit: (url) => post("/url", { url }),
    resize: (size) => post("/window/rect", size),
    evaluate: (action, ...args) => post("/execute/sync", { script: `return (${action})(...arguments)`, args }),
    click: (selector) => eventually(async () => post(`${await find(selector)}/click`)),
    type: (selector, text) => eventually(async () => post(`${await find(selector)}/value`, { text })),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
  };
}
