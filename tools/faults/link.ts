import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A TCP proxy on loopback, whose connections can be stalled, cut, or redirected. */
export class Link {
  /** The port to which new connections go. Without one, they are dropped. */
  target: number | undefined;
  readonly #sockets = new Set<Socket>();
  #stall: { what: "replies" | "all"; held: (() => void)[] } | undefined;
  readonly #server = createServer({ noDelay: true }, (near) => {
    if (!this.target) return void near.destroy();
    const far = connect({ host: "127.0.0.1", port: this.target, noDelay: true });
    this.#carry(near, far, false);
    this.#carry(far, near, true);
  });

  static async open(target?: number): Promise<Link> {
    const link = Object.assign(new Link(), { target });
    await once(link.#server.listen(0, "127.0.0.1"), "listening");
    return link;
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  stall(what: "replies" | "all"): void {
    this.#stall = { what, held: [] };
  }

  /** Ends a stall and delivers the buffered data, even if its sender has since given up. */
  resume(): void {
    const held = this.#stall?.held ?? [];
    this.#stall = undefined;
    for (const deliver of held) deliver();
  }

  /** Closes all connections, and discards any data buffered by a stall. */
  cut(): void {
    this.#stall = undefined;
    for (const socket of this.#sockets) socket.destroy();
  }

  close(): void {
    this.#server.close();
    this.cut();
  }

  #carry(from: Socket, to: Socket, isReply: boolean): void {
    const pass = (deliver: () => void): void => {
      if (this.#stall && (isReply || this.#stall.what === "all")) this.#stall.held.push(deliver);
      else deliver();
    };
    this.#sockets.add(from);
    // Errors can be ignored, because a "close" event follows each one.
    from.on("error", () => {});
    from.on("data", (bytes) => pass(() => to.write(bytes)));
    from.on("close", () => {
      this.#sockets.delete(from);
      pass(() => to.end());
    });
  }
}
