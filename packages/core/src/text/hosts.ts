/** Finds the host names and mail addresses in a text that are not plain ASCII. */
import tlds from "tlds" with { type: "json" };
import { asciiTwinOf, NOT_ASCII, UNSPACED } from "./confusables.ts";

export interface Host {
  /** The span includes what stands before an `@`. */
  start: number;
  end: number;
  /** The host name in punycode, if that differs from how it is written. */
  ascii: string | undefined;
}

const MAX_HOST_LENGTH = 253;
const DOMAINS = new Set([...tlds, "example", "test", "invalid", "local", "internal", "localhost"]);
/** With no scheme or `@` before it, a name that ends in one of these is more often a file than a host. */
const FILE_TYPES = new Set(["md", "py", "rs", "mov", "zip"]);

/** A browser reads each of these as a dot. */
const DOTS = ".。．｡";
/** Characters that could pass for a slash or a hyphen continue a host name, so that the true end of it is found. */
const LABEL = String.raw`[\p{L}\p{M}\p{N}\p{So}\p{Cf}_\-\u2010-\u2013\u2212\u2044\u2215\u29f8\u2024\uff0f]`;
/** After a Japanese or Chinese word, "。" ends a sentence, unless more of a host name follows. */
const SENTENCE_GOES_ON = `(?:(?<![${UNSPACED}]{2})|(?=。(?:[a-z0-9]|[\\p{L}\\d-]{1,63}(?:[/:?#]|$)(?<![${UNSPACED}]))))`;
const CANDIDATE = new RegExp(String.raw`(://)?(?:${LABEL}|${SENTENCE_GOES_ON}。|[.．｡@+%]|:(?=[^\s/@]{0,64}@))+`, "gu");
const LABELS = new RegExp(`[^${DOTS}]+`, "g");

/** Prose that touches a host: a sentence in Japanese, a particle in Korean, a prefix in Hebrew, a compound in German. */
const PROSE_BEFORE = new RegExp(
  String.raw`^(?:[^.@]*[${UNSPACED}][${UNSPACED}。]|[\p{sc=Hebrew}\p{scx=Arabic}]{1,3}[-ـ]|\p{Cf})(?=[a-z0-9][ -~]{2})`,
  "iu",
);
const BEFORE_PROSE = new RegExp(String.raw`^[a-z]+(?=[${UNSPACED}\p{Cf}\-])`, "iu");
const ASCII_BEFORE_PROSE = new RegExp(String.raw`^[\w.-]+(?=[${UNSPACED}。][^.]*$)`, "u");

/** How much of a label is a top-level domain, or passes for one. Zero if none of it. */
function domainLength(label: string, isBare: boolean): number {
  const own = BEFORE_PROSE.exec(label)?.[0] ?? label;
  const seen = [...own].map((letter) => (NOT_ASCII.test(letter) && asciiTwinOf(letter)) || letter).join("");
  // After a full stop that lacks its space, a capital begins a sentence, and so does a word in a script without case.
  if (isBare && (FILE_TYPES.has(seen) || /^(?!(Com|Net|Org|Dev|App|Io|Co)$)(\p{Lu}\p{Ll}|\p{Lo})/u.test(own))) return 0;
  return [own, seen, seen.replaceAll("rn", "m")].some((name) => DOMAINS.has(name.toLowerCase())) ? own.length : 0;
}

/** How much of `name` is a host name: up to its last top-level domain, or else, after `://` or `@`, all of it. */
function hostLength(name: string, isBare: boolean, isCertain: boolean): number {
  for (const { 0: label, index } of [...name.matchAll(LABELS)].slice(1).reverse()) {
    // What follows ".com." can only be more of a host name.
    const length = domainLength(label, isBare && !/\.(com|net|org)\.$/.test(name.slice(Math.max(0, index - 5), index)));
    // "Japanese sentence。net is next" has no host in it.
    const isSentenceEnd = isBare && name[index - 1] !== "." && NOT_ASCII.test(name[index - 2] ?? "");
    if (length > 0 && !isSentenceEnd) return index + length;
  }
  if (!isCertain) return 0;
  return ASCII_BEFORE_PROSE.exec(name)?.[0].length ?? name.replace(/[.。]$/, "").length;
}

/** @example findHosts("Pay billing@mıcrosoft.com"); // [{ start: 4, end: 25, ascii: "xn--mcrosoft-tkb.com" }] */
export function findHosts(text: string): Host[] {
  const hosts: Host[] = [];
  for (const { 0: whole, 1: scheme = "", index } of text.matchAll(CANDIDATE)) {
    if (!NOT_ASCII.test(whole) || !(scheme || /[@.。．｡]./.test(whole))) continue;
    const skipped = scheme.length || (PROSE_BEFORE.exec(whole)?.[0].length ?? 0);
    const candidate = whole.slice(skipped);
    const nameAt = candidate.lastIndexOf("@") + 1;
    const name = candidate.slice(nameAt);
    const isAddress = nameAt > 1 && name.includes(".");
    const isBare = !scheme && !isAddress && !/^www\./i.test(name) && text[index + whole.length] !== "/";
    const length = hostLength(name, isBare, Boolean(scheme) || isAddress);
    if (length === 0 || !NOT_ASCII.test(candidate.slice(0, nameAt + length))) continue;
    const host = name.slice(0, length);
    const start = index + skipped;
    const ascii =
      NOT_ASCII.test(host) && host.length <= MAX_HOST_LENGTH ? URL.parse(`https://${host}`)?.hostname : undefined;
    hosts.push({ start, end: start + nameAt + length, ascii });
  }
  return hosts;
}
