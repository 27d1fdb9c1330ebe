import { expect, test } from "vitest";
import { isSecretVariable, withholdCredentials } from "./credentials.ts";

// What is between « and » is the credential.
test.each([
  "connect failed: postgres://u:«pw»@db",
  "redis://:«p@ss/w#rd»@cache:6379/0 is down",
  "smtp://ann@example.com:«pw»@mail and amqp://a:«b»@queue",
  String.raw`{"url":"postgres:\/\/u:«pw»@db","to":"a@example.com"}`,
  'postgres://u:«2024#x»@db, mysql://u:«1?x»@db and redis://:«a"b»@cache',
  `https://aws:«${"a".repeat(1200)}»@packages.example/simple/`,
  "/run/secrets/password:«pw»",
  "cut short: postgres://u:«hunt»",
  "fatal: https://«0123456789abcdef0123»@git.example/x.git",
  "GET https://api.example/v1?key=«abc»&page=2&access_token=«d.e»&X-Amz-Signature=«f0» failed",
  "https://hooks.slack.com/services/«T0/B0/xyz» answered 404",
  "dial app:«pw»@tcp(db:3306)/shop, or app:«pw»@db:5432",
  "jdbc:oracle:thin:scott/«tiger»@db",
  "host=db password=«a;b,c» user=app",
  "Server=db;Pwd=«pw»;User Id=app;Password={«a;b c»}",
  "AccountName=a;AccountKey=«YWJj==»;Suffix=x",
  String.raw`{"user":"a","password":"«a \" b»","clientSecret": "«c»"}`,
  String.raw`body "{\"api_key\":\"«abc»\"}"`,
  "{ user: 'a', pass: '«a b»' }",
  "x-api-key: «abc»\nHost: a",
  'Authorization: «Digest a="b", c=d»\nCookie: «a=b; c=d»\nHost: a',
  '{"authorization":"«Basic dTpwdw==»","host":"a"}',
  "401 for Bearer «abc.def-123» and Basic «dTpwdw==»",
  "Command failed: PGPASSWORD=«pw» psql --password «pw» --token=«t» --host db",
  "Command failed: curl -u ann:«pw» https://a.example; mysql -h db -p«pw» shop",
  "syntax error in: alter role app password '«it''s»' valid",
  "<wsse:Password Type='text'>«pw»</wsse:Password>",
  "bad «-----BEGIN RSA PRIVATE KEY-----\nMIIE\n-----END RSA PRIVATE KEY-----» given",
  "expired: «eyJhbGciOiJub25lIn0.eyJhIjoxfQ.c2ln»",
  `«cfk_${"a".repeat(43)}» or «ghp_${"a".repeat(36)}» or «sk-proj-${"a".repeat(30)}» or «AKIA${"A".repeat(16)}»`,
])("%s", (marked) => {
  const clean = marked.replace(/«[^»]*»/g, "[withheld]");
  expect(withholdCredentials(marked.replace(/[«»]/g, ""))).toBe(clean);
  expect(withholdCredentials(clean)).toBe(clean);
});

test.each([
  'password authentication failed for user "app"',
  "connect ECONNREFUSED 127.0.0.1:5432 at postgres://app@db:5432",
  "GET http://localhost:8080/users/ann@example.com and http://[::1]:80/a@b: 404",
  "duplicate key: Key (id)=(7), idempotencyKey=rcp_1, max_tokens: 5, bypass=1",
  "Bearer token is missing. Basic authentication is off.",
  "mailto:ann@example.com, git@example.com:a/b.git, task-0123456789abcdef0123",
  "/srv/auth:/srv/session:./lib",
  '{"url":"http://db:80","to":"a@example.com"}',
  "The command exited with code 3.",
  "",
])("%s is left alone", (text) => expect(withholdCredentials(text)).toBe(text));

test("variables are told by the words in their names", () => {
  const secret = `MYSQL_PWD DBPWD PGPASSWORD SSHPASS DB_PASS DB_PW db_password_2 apiKey AWS_SECRET_ACCESS_KEY GH_TOKEN
    GITHUB_PAT REDISCLI_AUTH NPM_CONFIG__AUTH DOCKER_AUTH_CONFIG TF_VAR_privatekey API_KEYS SLACK_WEBHOOK_URL BW_SESSION
    GPG_PASSPHRASE AZURE_CREDS SIGNING_JWT COOKIE API_TOKENS DEPLOYKEY`.split(/\s+/);
  const plain = `PWD OLDPWD PATH SSH_AUTH_SOCK GIT_ASKPASS GIT_AUTHOR_NAME MAX_TOKENS KEYBOARD MONKEY BYPASS_CACHE
    PASSENGER_ENV XDG_SESSION_TYPE STAGE`.split(/\s+/);
  expect([...secret, ...plain].filter(isSecretVariable)).toEqual(secret);
});
