import { connect } from "node:net";
import { onTestFinished } from "vitest";

export function headOf(method, path, headers) {
  const lines = Object.entries({ host: "localhost", "content-type": "application/json", ...headers });
  return `${method} ${path} HTTP/1.1\r\n${lines.map(([name, value]) => `${name}: ${value}\r\n`).join("")}\r\n`;
}

/** Sends this text on a connection of its own, and reads nothing. */
export function sendRaw(url, text) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
  onTestFinished(() => void socket.destroy());
  socket.write(text);
  return socket;
}

/** Sends a POST's head, and leaves its body to the test. */
export function openPost(url, path, headers) {
  const call = { socket: sendRaw(url, headOf("POST", path, headers)), reply: "" };
  call.socket.on("data", (data) => {
    call.reply += data;
  });
  return call;
}
