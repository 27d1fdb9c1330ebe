/** Detects credentials by name and by format, so that they can be redacted from text before it is stored. */

const WITHHELD = "[withheld]";
/** Known secrets shorter than this are not redacted: a value such as "true" is also an ordinary word. */
const MIN_KNOWN_LENGTH = 8;

/** Matches names that suggest a secret, after `toWords` has put them in the form `WORD_WORD`. */
const SECRET_NAME = new RegExp(
  [
    "(SECRETS?|TOKEN|PASSW(OR)?DS?|PASS_?(PHRASE|CODE)|PWD|CREDENTIALS?|(API|ACCESS|AUTH)_?TOKENS)(_|$)",
    "(?<!BY|COM|ASK|SUR|TRES|OVER|UNDER)PASS(_|$)",
    "(^|_|API|APP|ACCESS|AUTH|SECRET|PRIVATE|MASTER|LICEN[CS]E|SIGNING|ENCRYPTION|SSH|DEPLOY)KEYS?(_|$)",
    "(^|_)(PW|PAT|PSK|T?OTP|JWT|CREDS?|BEARER|COOKIES?|AUTHORIZATION|MNEMONIC|SALT|PEPPER)(_|$)",
    "(^|_)(AUTH(_HEADER|_CONFIG)?|PIN|SESSION|SIG|SIGNATURE|WEBHOOK(_URL)?)$",
  ].join("|"),
);

/** Names such as "idempotency key" identify a record, and stay: a person needs them to investigate an error. */
const IDENTIFIER = /(^|(IDEMPOTENCY|PRIMARY|FOREIGN|DUPLICATE|PARTITION|SORT|OBJECT|CACHE|PUBLIC)_)KEYS?$/;

function toWords(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .replace(/[^A-Za-z]+/g, "_")
    .replace(/^_|_$/g, "")
    .toUpperCase();
}

/**
 * Whether an environment variable's name says that its value is secret. `PWD` alone is the shell's directory.
 *
 * @example
 * ["MYSQL_PWD", "apiKey", "PWD"].map(isSecretVariable); // [true, true, false]
 */
export function isSecretVariable(name: string): boolean {
  return name !== "PWD" && name !== "OLDPWD" && SECRET_NAME.test(toWords(name));
}

/** Credential formats, each capturing the secret as group 1. Bounded repeats keep failed matches from being slow. */
const FORMS = [
  // URL passwords: one with no slash, of any length; any other, up to the last @; one in a truncated URL.
  /:\/\/[^\s/:@[]*:(?!@)([^\s/@"]*(?:"(?![,}\]])[^\s/@"]*){0,64})@/dg,
  /:(?:\\?\/){2}[^\s/:[]{0,256}:(?!\d{1,5}[/?#])([^\s"]{1,512})@/dg,
  /:\/\/[^\s/:[]{0,256}:((?![\d<${])[^\s/@"]{1,512})$/dg,
  // Tokens in URLs: as the user name, as a query parameter, or as a Slack or Discord webhook's path.
  /https?:\/\/([\w.~%-]{16,512})(?::[^\s@]{0,512})?@/dgi,
  /[?&](?:key|code)=([^\s&#"']+)/dgi,
  /(?:hooks\.slack\.com\/\w+|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]+)/dg,
  // Connection strings with no scheme: Go's and Oracle's, and user:password@host:port.
  /(?<![^\s"'(=])[\w.-]{1,64}:(?!\/\/)([^\s"]{1,256})@(?:tcp\(|unix\(|[\w.-]{1,256}:\d{2,5}\b)/dg,
  /jdbc:oracle:\w+:\w+\/(\S{1,256})@/dg,
  // Headers, whose values have spaces in them.
  /(?:authorization|cookie)\\?["']?\s{0,8}(?:=>|[:=])\s{0,8}\\?["']?([^\s"'\\](?:[^\r\n"'\\]|(?<==)"(?![,}])[^\r\n"]*")*)/dgi,
  /\b(?:[Bb]earer|Basic) +(?![A-Za-z][a-z]*\b(?![\w~+/=-]|\.\w))([\w.~+/=-]{6,})/dg,
  // Command lines, SQL and XML.
  /(?<!\S)(?:-u|--user)[ =]?["']?[^\s:]{1,256}:([^\s"']+)/dg,
  /\b(?:mysql\w{0,8}|mariadb|sshpass)\b[^\r\n]{0,512}? -p ?(\S+)/dg,
  /\b(?:password|identified by) +'((?:[^']|'')+)/dgi,
  /<(?:\w+:)?\w{0,32}(?:password|secret|token|apikey)(?: [^>]{0,256})?>([^<]+)<\//dgi,
  // Private keys, JWTs, and tokens with a well-known prefix.
  /(-----BEGIN [A-Z ]{0,32}PRIVATE KEY[A-Z ]{0,8}-----[\s\S]*?(?:-----END [A-Z ]{0,48}-----|$))/dg,
  /(?<![\w-])(eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]*)/dg,
  /\b((?:cfk_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xapp-|sk-|[sr]k_(?:live|test)_|AIza|ya29\.)[\w-]{16,})/dg,
  /\b((?:npm|hf|whsec)_[A-Za-z0-9+/=]{24,}|(?:AKIA|ASIA)[A-Z0-9]{16}\b|SG\.[\w-]{16,}\.[\w-]+)/dg,
];

/** Matches `name=`, `name:`, `"name":`, `name =>` and `--name `, but not a path list like `/srv/auth:/srv/lib`. */
const NAME =
  /(?<![\w.-])(?!(?<=\/)[\w.-]{1,80}:\.{0,2}\/)(?:([\w.-]{1,80})\\?["']?[ \t]{0,8}(?:=>|=|:(?!\/\/))[ \t]{0,8}|(--[\w-]{1,80}) +(?!-))/g;
/** Matches the value after a NAME: in quotes or braces, or else up to a space or the next `name=`. */
const VALUE =
  /\\"(.*?)(?:\\"|$)|"((?:[^"\\]|\\.)*)|'((?:[^'\\]|\\.)*)|\{([^}]*)|((?:(?!(?:[&,][\w."-]{1,40}|;[\w .-]{1,40})[=:])\S)+)/dy;

type Span = [start: number, end: number];

function* namedSpans(text: string): Generator<Span> {
  let covered = 0;
  for (const { 0: whole, 1: name, 2: flag, index } of text.matchAll(NAME)) {
    const words = toWords(name ?? flag ?? "");
    if (index < covered || !SECRET_NAME.test(words) || IDENTIFIER.test(words)) continue;
    VALUE.lastIndex = index + whole.length;
    const span = VALUE.exec(text)?.indices?.slice(1).find(Boolean);
    if (!span || span[0] === span[1]) continue;
    covered = span[1];
    yield span;
  }
}

/**
 * Replaces everything in `text` that looks like a credential with "[withheld]".
 *
 * @param known Secrets to replace wherever they appear, with or without a scheme such as `Bearer`.
 * @example
 * withholdCredentials("no route to postgres://app:hunter2@db"); // "no route to postgres://app:[withheld]@db"
 */
export function withholdCredentials(text: string, known: readonly string[] = []): string {
  const spans = [...namedSpans(text)];
  for (const form of FORMS) for (const { indices } of text.matchAll(form)) spans.push(indices?.[1] as Span);
  const values = known.map((value) => value.trim().replace(/^(bearer|basic|token) +/i, ""));
  for (const value of values.filter(({ length }) => length >= MIN_KNOWN_LENGTH))
    for (let at = text.indexOf(value); at !== -1; at = text.indexOf(value, at + value.length))
      spans.push([at, at + value.length]);

  let kept = "";
  let from = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start > from || kept === "") kept += text.slice(from, start) + WITHHELD;
    from = Math.max(from, end);
  }
  return kept + text.slice(from);
}
