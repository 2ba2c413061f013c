import { buffer } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { startMeddler } from "@/tests/support/object-store";
import { ObjectStore, payloadOf } from ".";

// Nothing is passed on: each test answers by itself.
const [mock, banned] = [await startMeddler(""), await startMeddler("")];
process.env.FETCH_ALLOW = mock.host;
afterAll(() => [mock, banned].forEach((each) => each.stop()));

const storeAt = (endpoint: string) =>
  new ObjectStore({ endpoint, bucket: "b", keyId: "k", secret: "s", region: "auto" });
const store = storeAt(`http://${mock.host}`);
const why = (work: Promise<unknown>) =>
  work.then(
    () => "worked",
    (error) => error.why,
  );

function answering(answer: (method: string, url: string) => [number, string?, object?]) {
  const asked: string[] = [];
  mock.meddle = ({ method, url }, response) => {
    asked.push(`${method} ${url}`);
    const [status, body, headers] = answer(method, url);
    return response.writeHead(status, headers).end(body);
  };
  return asked;
}

test("a private address is not called, by number, by name or by a redirect", async () => {
  let calls = 0;
  banned.meddle = (_, response) => response.end(`${++calls}`);
  const byName = banned.host.replace("127.0.0.1", "localhost");
  for (const endpoint of [`http://${banned.host}`, `https://${banned.host}`, `https://${byName}`])
    expect(await why(storeAt(endpoint).list("").next())).toBe("private");
  expect(await why(storeAt(`http://${byName}`).list("").next())).toBe("plain");
  answering(() => [307, "", { location: `http://${banned.host}/b` }]);
  expect(await why(store.list("").next())).toBe("notAStore");
  expect(calls).toBe(0);
});

test.each([
  [200, "<html>Welcome</html>", "notAStore"],
  [200, "<ListBucketResult><IsTruncated>true</IsTruncated></ListBucketResult>", "notAStore"],
  [403, "<Error><Code>AccessDenied</Code><Message>storage cap exceeded</Message></Error>", "full"],
  [403, "<Error><Code>AccessDenied</Code></Error>", "denied"],
  [404, "", "notFound"],
  [403, "<Error><Code>RequestTimeTooSkewed</Code></Error>", "clock"],
  [400, "<Error><Code>AuthorizationHeaderMalformed</Code></Error>", "region"],
])("%i %s means %s", async (status, body, cause) => {
  answering(() => [status, body]);
  expect(await why(store.list("").next())).toBe(cause);
});

test("a store that words no error and knows no ranges is understood", async () => {
  answering(() => [404]);
  expect([await why(buffer(store.get("a"))), await why(store.delete("a"))]).toEqual(["missing", "worked"]);
  const whole = `${"x".repeat(200_000)}rest`;
  for (const answer of [
    [200, whole],
    [206, "rest"],
  ] as [number, string][]) {
    answering(() => answer);
    expect(String(await buffer(store.get("a", 200_000)))).toBe("rest");
  }
});

test("a listing is read to its last page, through a passing fault", async () => {
  const page = (key, rest = "") =>
    `<ListBucketResult><Contents><Key>${key}</Key></Contents>${rest}</ListBucketResult>`;
  const more = "<IsTruncated>true</IsTruncated><NextContinuationToken>a+b=</NextContinuationToken>";
  const asked = answering((_, url) =>
    asked.length === 2 ? [503] : [200, url.endsWith("token=a%2Bb%3D") ? page("two") : page("one", more)],
  );
  const keys = [];
  for await (const { key } of store.list("")) keys.push(key);
  expect(keys).toEqual(["one", "two"]);
});

test("what comes back changed is deleted, with its versions and no other file's", async () => {
  const version = (tag, key, id) => `<${tag}><Key>${key}</Key><VersionId>${id}</VersionId></${tag}>`;
  const versions = version("Version", "a", 1) + version("DeleteMarker", "a", 2) + version("Version", "ab", 3);
  const asked = answering((_, url) => [
    200,
    url.includes("versions") ? versions : "",
    { "x-amz-delete-marker": "true" },
  ]);
  expect(await why(store.put("a", payloadOf(Buffer.from("bytes"))))).toBe("altered");
  expect(asked.filter((each) => each.startsWith("DELETE"))).toEqual(
    ["", "?versionId=1", "?versionId=2"].map((query) => `DELETE /b/a${query}`),
  );
});

test("a store that falls silent is given up, before its answer, within it, or during an upload @full", async () => {
  mock.meddle = ({ url }, response) => !url.endsWith("half") || response.writeHead(200).write("half");
  const calls = [
    buffer(store.get("none")),
    buffer(store.get("half")),
    store.put("large", payloadOf(Buffer.alloc(3e7))),
  ];
  expect(await Promise.all(calls.map(why))).toEqual(["silent", "silent", "silent"]);
});
