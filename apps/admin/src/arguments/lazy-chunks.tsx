// biome-ignore-all lint/suspicious/noArrayIndexKey: chunks never move
import { type ReactNode, useEffect, useRef, useState } from "react";

/** A chunk's size, roughly in characters. Browser layout time grows faster than block size, so chunks are small. */
const CHUNK_WEIGHT = 4000;
const EAGER_CHUNKS = 3;

function RenderWhenNear({ plain, children }: { plain: () => string; children: () => ReactNode }): ReactNode {
  const placeholder = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setNear(true),
      { rootMargin: "2000px" },
    );
    observer.observe(placeholder.current as Element);
    return () => observer.disconnect();
  }, []);
  if (isNear) return children();
  return (
    <div
      ref={placeholder}
      className="[contain-intrinsic-height:1000px] [content-visibility:auto] print:[content-visibility:visible]"
    >
      {plain()}
    </div>
  );
}

interface LazyChunksProps<Item> {
  items: Item[];
  weigh: (item: Item) => number;
  /** Set inside another `LazyChunks`, to render only one chunk eagerly, or their number would multiply per level. */
  isNested?: boolean;
  children: (items: Item[]) => ReactNode;
  /** Renders a chunk as one line of escaped text, which is cheap to lay out. */
  plain: (items: Item[]) => string;
}

/**
 * Renders any amount of content without freezing the page. A chunk far from the viewport is plain text, which can still
 * be searched and printed. It is rendered in full when the reader scrolls near.
 */
export function LazyChunks<Item>({ items, weigh, isNested, children, plain }: LazyChunksProps<Item>): ReactNode {
  const chunks: { items: Item[]; weight: number }[] = [];
  for (const item of items) {
    const weight = weigh(item);
    const last = chunks.at(-1);
    if (last && last.weight + weight <= CHUNK_WEIGHT) {
      last.items.push(item);
      last.weight += weight;
    } else {
      chunks.push({ items: [item], weight });
    }
  }
  if (chunks.length <= 1) return children(items);

  return chunks.map((chunk, index) => (
    <div key={index}>
      {index < (isNested ? 1 : EAGER_CHUNKS) ? (
        children(chunk.items)
      ) : (
        <RenderWhenNear plain={() => plain(chunk.items)}>{() => children(chunk.items)}</RenderWhenNear>
      )}
    </div>
  ));
}
