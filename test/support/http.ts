import { procedureTypes } from "../../apps/api/src/routers/procedures.ts";

/**
 * Calls procedures with plain JSON, as any language would. An input that is a string or bytes is
 * sent as it is. The result is the reply's data, or `{ refused, message, state, status }`.
 */
export function httpCaller(url, headers = {}) {
  const call = async (path, input = {}, init = {}) => {
    const body = typeof input === "string" || input instanceof Uint8Array ? input : JSON.stringify(input);
    const response =
      procedureTypes.get(path) === "query"
        ? await fetch(`${url}/trpc/${path}?input=${encodeURIComponent(body)}`, { headers, ...init })
        : await fetch(`${url}/trpc/${path}`, {
            method: "POST",
            headers: { "content-type": "application/json", ...headers },
            body,
            ...init,
          });
    const { result, error } = await response.json();
    return error
      ? { refused: error.data.reason, message: error.message, state: error.data.state, status: response.status }
      : result.data;
  };
  return Object.assign(call, { headers });
}

/** A consume's decision, or the reason that any call was refused. */
export const answerOf = (reply) => reply.decision ?? reply.refused;

export function postAuth(url, path, body, headers = {}) {
  return fetch(`${url}/api/auth/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
}
