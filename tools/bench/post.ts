import assert from "node:assert/strict";
import { request } from "node:http";

/** Posts JSON on a keep-alive connection without the SDK, as a client in another language would. */
export async function post<Reply>(url: string, headers: Record<string, string>, input: object): Promise<Reply> {
  const [status, text] = await new Promise<[number | undefined, string]>((resolve, reject) => {
    request(url, { method: "POST", headers: { ...headers, "content-type": "application/json" } }, (response) => {
      const parts: Buffer[] = [];
      response.on("error", reject).on("data", (part) => parts.push(part));
      response.on("end", () => resolve([response.statusCode, Buffer.concat(parts).toString()]));
    })
      .on("error", reject)
      .end(JSON.stringify(input));
  });
  assert.equal(status, 200, text);
  return JSON.parse(text);
}

export async function mutate<Result>(
  url: string,
  headers: Record<string, string>,
  procedure: string,
  input: object,
): Promise<Result> {
  return (await post<{ result: { data: Result } }>(`${url}/trpc/${procedure}`, headers, input)).result.data;
}
