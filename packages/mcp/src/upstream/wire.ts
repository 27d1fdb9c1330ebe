import type { JSONRPCMessage, TransportSendOptions } from "@modelcontextprotocol/client";

/** Takes what the upstream sends as text, before any library can round a number or drop a field. */
export interface Receiver {
  /** Returns whether the message was an answer to a request. */
  onText(text: string): boolean;
  /** Gets the two ends of a message that was too large to read. */
  onTooLong(ends: string): void;
  onClose(): void;
}

export interface SendOptions extends TransportSendOptions {
  /** Called when nothing more can come for this request, whether or not it was answered. */
  onEnd?(why: string): void;
}

/** One connection to an upstream. */
export interface Wire {
  /** Over HTTP, each request has a stream of its own, and aborting `requestSignal` closes that. */
  isHttp: boolean;
  send(message: JSONRPCMessage, options?: SendOptions): Promise<void>;
  /** Whether the upstream gave this connection a session id. */
  hasSession?(): boolean;
  setProtocolVersion?(version: string): void;
  close(): Promise<void>;
}

/** Opens a new connection. The relay calls it again whenever the last one has been lost. */
export type OpenWire = (receiver: Receiver) => Promise<Wire>;
