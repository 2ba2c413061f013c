import { expect, test } from "@/tests/support/fixtures";
import {
  CODES,
  NEW_PASSWORD,
  newPerson,
  parametersOf,
  PEOPLE,
  roleOf,
  tryLogin,
  tryReset,
  turnOnCodes,
} from "@/tests/support/people";
import { PASSWORD } from "@/tests/support/site";

const FORGOT = "/api/auth/forgot_password";
const CHANGE = "/api/admin/account/password";
const [proof, renewed] = [{ currentPassword: PASSWORD }, { password: NEW_PASSWORD }];

test("with mail: invitations, resets that keep the authenticator, and all of it under a new AUTH_SECRET @full", async ({
  ownSite,
  mail,
}) => {
  const site = await ownSite(mail.settings);
  const owner = await site.as("owner");
  const invitation = { role: "moderator", language: "es" };
  await owner.ok(`${PEOPLE}/invite`, { ...invitation, email: "unmailed@example.org" });
  const sent = await owner.ok(`${PEOPLE}/invite`, { ...invitation, email: "tia@example.org", byMail: true });
  expect([sent.mailed, (await mail.take("tia@example.org", /invitación/)).link]).toEqual([true, sent.link]);
  const resent = await owner.ok(`${PEOPLE}/resend`, { id: parametersOf(sent.link).id });
  expect((await mail.take("tia@example.org", /invitación/)).link).toBe(resent.link);

  const { username, email, client } = await newPerson(site, "editor");
  const { nextCode, recoveryCodes } = await turnOnCodes(client);
  await client.ok("/api/admin/account/language", { language: "es" });
  const links = [];
  for (let tries = 0; tries < 6; tries++) {
    const stranger = await site.visitor().ok(FORGOT, { email: "nobody@example.org" });
    expect(await site.visitor().ok(FORGOT, { email })).toEqual(stranger);
    if (tries < 5) links.push((await mail.take(email, /contraseña/)).link);
  }

  expect(await site.visitor().text(links[0])).toContain(username);
  expect(await roleOf(client)).toBe("editor");
  expect((await Promise.all([1, 2].map(() => tryReset(site, links[0])))).sort()).toEqual([200, 404]);
  expect([await tryReset(site, links[1]), await roleOf(client)]).toEqual([404, undefined]);
  expect(await tryLogin(site, username, renewed)).toBe(401);
  expect(await tryLogin(site, username, { code: nextCode() })).toBe(401);

  await site.restart({ AUTH_SECRET: "another secret, long enough to be accepted as one" });
  for (const code of [nextCode(), recoveryCodes[0]])
    expect(await tryLogin(site, username, { ...renewed, code })).toBe(200);
  expect(mail.received).toEqual([]);
});

test("without mail, none is promised", async ({ site }) => {
  expect((await site.visitor().call(FORGOT, { email: "tia@example.org" })).status).toBe(409);
  expect(await site.visitor().text("/en/forgot-password")).not.toContain("<form");
  expect(await (await site.as("owner")).text("/en/admin/people")).not.toContain('name="byMail"');
});

test("an owner's link and the command line's each let in someone who lost their phone @full", async ({
  site,
}) => {
  const owner = await site.as("owner");
  const makers: ((person: { id: string; email: string }) => Promise<string>)[] = [
    async ({ id }) => (await owner.ok(`${PEOPLE}/reset_link`, { id })).link,
    async ({ email }) => (await site.run(["cli", "reset-password", email])).stdout.trim(),
  ];
  for (const makeLink of makers) {
    const person = await newPerson(site, "editor");
    await turnOnCodes(person.client);
    const [replaced, link] = [await makeLink(person), await makeLink(person)];
    expect(await site.visitor().text(link)).toContain("also turns off your sign-in codes");
    expect(await roleOf(person.client)).toBe("editor");
    expect([await tryReset(site, replaced), await tryReset(site, link), await tryReset(site, link)]).toEqual([
      404, 200, 404,
    ]);
    expect([await roleOf(person.client), await tryLogin(site, person.username, renewed)]).toEqual([
      undefined,
      200,
    ]);
  }
  expect(await site.run(["cli", "reset-password", "nobody"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no such account"),
  });
});

test("changing a password needs the current one, and keeps only that device signed in @full", async ({
  site,
}) => {
  const { id, username, client: phone } = await newPerson(site, "moderator");
  const laptop = await site.logIn(username);
  const { link } = await (await site.as("owner")).ok(`${PEOPLE}/reset_link`, { id });
  await phone.ok(CHANGE, { ...proof, ...renewed });
  expect([await roleOf(phone), await roleOf(laptop), await tryReset(site, link)]).toEqual([
    "moderator",
    undefined,
    404,
  ]);
  expect([await tryLogin(site, username), await tryLogin(site, username, renewed)]).toEqual([401, 200]);

  const guesses = await Promise.all(
    Array.from({ length: 11 }, () => phone.call(CHANGE, { ...proof, ...renewed })),
  );
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(400), 429]);
});

test("codes are asked for only once confirmed, and each works once @full", async ({ site }) => {
  const { username, client } = await newPerson(site, "moderator");
  const { secret } = await client.ok(`${CODES}/start`, proof);
  expect((await client.ok(`${CODES}/start`, proof)).uri).toMatch(new RegExp(`^otpauth://totp/.*${secret}`));
  expect((await client.call(`${CODES}/confirm`, { code: "ñ12345" })).status).toBe(400);
  expect(await tryLogin(site, username)).toBe(200);

  const { usedCode, nextCode, recoveryCodes } = await turnOnCodes(client);
  expect((await client.call(`${CODES}/start`, proof)).status).toBe(409);
  expect([await tryLogin(site, username), await tryLogin(site, username, { code: usedCode })]).toEqual([
    401, 401,
  ]);
  for (const code of [nextCode(), recoveryCodes[0].toUpperCase().replaceAll("-", " ")]) {
    expect((await Promise.all([1, 2].map(() => tryLogin(site, username, { code })))).sort()).toEqual([
      200, 401,
    ]);
  }

  const fresh = (await client.ok(`${CODES}/recovery_codes`, proof)).recoveryCodes;
  expect(await tryLogin(site, username, { code: recoveryCodes[1] })).toBe(401);
  expect(await tryLogin(site, username, { code: fresh[0] })).toBe(200);
  for (const action of ["start", "recovery_codes", "stop"]) {
    expect((await client.call(`${CODES}/${action}`, { currentPassword: "wrong" })).status, action).toBe(400);
  }
  await client.ok(`${CODES}/stop`, proof);
  expect(await tryLogin(site, username)).toBe(200);
});

test("ten wrong codes stop the account, whatever the address @full", async ({ site }) => {
  const { username, client } = await newPerson(site, "moderator");
  const { recoveryCodes } = await turnOnCodes(client);
  const guesses = await Promise.all(
    Array.from({ length: 10 }, () => tryLogin(site, username, { code: "wrong" })),
  );
  expect(guesses).toEqual(Array(10).fill(401));
  expect(await tryLogin(site, username, { code: recoveryCodes[0] })).toBe(429);
});
