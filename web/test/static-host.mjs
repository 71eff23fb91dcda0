// The published site, and a host for it that knows nothing but files.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { promisify } from "node:util";

const repository = join(import.meta.dirname, "../..");

/** Runs tools/site, as if each file of dist/ that `additions` names ended in that text. */
export async function writeSite(out, additions = {}) {
  const Replace = {};
  for (const [i, [name, addition]] of Object.entries(additions).entries()) {
    const original = join(repository, "web/dist", name);
    Replace[original] = `${out}.${i}`;
    await writeFile(Replace[original], (await readFile(original, "utf8")) + addition);
  }
  await writeFile(`${out}.json`, JSON.stringify({ Replace }));
  const args = ["run", "-overlay", `${out}.json`, "./tools/site", "-out", out];
  await promisify(execFile)("go", args, { cwd: repository });
  return out;
}

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * Serves `host.folder` under a sub-path until the test ends. While `host.down`, every connection is cut.
 * `host.meddle(name, reply, content)` returns true for a request that it has dealt with.
 */
export async function startHost(t, folder) {
  const prefix = "/games/schafkopf/";
  const host = { folder, down: false, meddle: () => false, asked: [] };
  const server = createServer(async (request, reply) => {
    if (host.down) return reply.destroy();
    const { pathname } = new URL(request.url, host.url);
    const name = pathname.startsWith(prefix) ? pathname.slice(prefix.length) || "index.html" : pathname;
    host.asked.push(name);
    const content = pathname.startsWith(prefix) && (await readFile(join(host.folder, name)).catch(() => undefined));
    if (!content) return reply.writeHead(404).end();
    reply.setHeader("Content-Type", types[extname(name)] ?? "application/octet-stream");
    if (!(await host.meddle(name, reply, content))) reply.end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  host.url = `http://127.0.0.1:${server.address().port}${prefix}`;
  return host;
}
