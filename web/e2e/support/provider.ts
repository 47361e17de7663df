import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A model provider on loopback, for one test. It fails where `answer` gives nothing. */
export async function fakeProvider(answer: () => string | undefined) {
  const calls = [];
  const server = createServer(async (request, response) => {
    const { messages } = JSON.parse(Buffer.concat(await request.toArray()).toString());
    calls.push({ key: request.headers.authorization, messages });
    const content = answer();
    response.statusCode = content ? 200 : 500;
    response.end(JSON.stringify({ choices: [{ message: { role: "assistant", content } }] }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}/v1`, calls };
}
