import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL("../src/net/connection.ts", import.meta.url))],
  bundle: true,
  format: "esm",
  write: false,
});
const location = new URL("http://table.test");
Object.assign(globalThis, { location, document: { querySelector() {}, documentElement: { toggleAttribute() {} } } });
const { Connection } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

/** A connection at seq 1, on a network where the test decides each request's fate. */
function connect(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const sockets = [];
  const requests = [];
  Object.assign(globalThis, {
    addEventListener() {},
    document: new EventTarget(),
    WebSocket: class {
      constructor() {
        sockets.push(this);
      }
      close() {}
    },
    fetch: (_, { body }) => new Promise((answer, fail) => requests.push({ body, answer, fail })),
  });
  const connection = new Connection({ table: "t", token: "k" });
  connection.open();
  t.after(() => connection.close());
  const push = (seq) => sockets.at(-1).onmessage({ data: JSON.stringify({ seq }) });
  push(1);
  return { connection, sockets, requests, push };
}

test("a lost action is sent again although a newer view has come", async (t) => {
  const { connection, requests, push } = connect(t);
  const acted = connection.act({ next: true });
  push(2);
  requests[0].fail(new Error("lost"));
  await settle();
  t.mock.timers.tick(1000);
  await settle();
  assert.equal(requests[1]?.body, '{"seq":1,"next":true}');
  requests[1].answer(Response.json({ seq: 3 }));
  await acted;
  assert.equal(connection.view.value.seq, 3);
  assert.equal(connection.trouble.value, undefined);
});

test("a request that fails after the socket is back raises no banner", async (t) => {
  const { connection, sockets, requests, push } = connect(t);
  sockets[0].onclose();
  t.mock.timers.tick(1000);
  push(1);
  requests[0].fail(new Error("timed out"));
  await settle();
  assert.equal(connection.trouble.value, undefined);

  sockets[1].onclose();
  requests[1].fail(new Error("down"));
  await settle();
  assert.equal(connection.trouble.value, "offline");
});

test("a socket that goes silent is reported and replaced, and one with a heartbeat is left alone", (t) => {
  const { connection, sockets, push } = connect(t);
  for (let beat = 0; beat < 4; beat++) {
    t.mock.timers.tick(5000);
    push(undefined);
  }
  assert.deepEqual([sockets.length, connection.trouble.value, connection.view.value.seq], [1, undefined, 1]);
  t.mock.timers.tick(7000);
  assert.deepEqual([sockets.length, connection.trouble.value, connection.overdue.value], [2, "offline", true]);
  t.mock.timers.tick(7000);
  push(2);
  assert.deepEqual([sockets.length, connection.trouble.value, connection.overdue.value], [3, undefined, false]);
});

test("a view that was overtaken is ignored, but a table that has gone back is followed and said", async (t) => {
  const { connection, requests, push } = connect(t);
  const acted = connection.act({ next: true });
  requests[0].answer(Response.json({ seq: 5 }));
  await acted;
  push(4);
  assert.deepEqual([connection.view.value.seq, connection.refusal.value], [5, undefined]);
  push(3);
  assert.deepEqual([connection.view.value.seq, connection.refusal.value], [3, { trouble: "wentBack" }]);
});
