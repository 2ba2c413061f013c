/** One spelling for all addresses that reach the same mailbox: case, plus-tags and Gmail's dots aside. */
export function mailboxOf(email: string): string {
  const [local = "", domain = ""] = email.normalize("NFKC").toLowerCase().split("@");
  const name = local.replace(/(?!^)\+.*/, "");
  return /^g(oogle)?mail\.com$/.test(domain) ? `${name.replaceAll(".", "")}@gmail.com` : `${name}@${domain}`;
}
