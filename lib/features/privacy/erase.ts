import { mailboxOf } from "@/lib/common/mailbox";
import { atTheDesk } from "@/lib/features/moderation/desk";
import { lockSubscribers } from "@/lib/features/subscribers/commands";
import { db } from "@/lib/server/db";

/** Every spelling of the mailbox in the tables that keep only the address as it was typed. */
async function spellingsOf(email: string): Promise<string[]> {
  const mailbox = mailboxOf(email);
  const domains = [email, mailbox, mailbox.replace("@gmail.com", "@googlemail.com")].map(
    (each) => each.split("@")[1],
  );
  const rows = await db().$queryRaw<{ email: string }[]>`
    SELECT email FROM (
      SELECT email FROM "ContactMessage" UNION SELECT email FROM "MailedLink" UNION SELECT email FROM "Invitation"
      UNION SELECT recipient FROM "Mail" UNION SELECT "replyTo" FROM "Mail") AS held
    WHERE split_part(email, '@', 2) = ANY(${domains})`;
  return rows.map((row) => row.email).filter((spelling) => mailboxOf(spelling) === mailbox);
}

/** Erases all that is held under an address, an account aside. Returns how many things the person had sent. */
export function erase(email: string): Promise<number> {
  return atTheDesk(async () => {
    await lockSubscribers();
    const where = { mailbox: mailboxOf(email) };
    const spelled = { in: await spellingsOf(email) };
    const sent = [
      await db().signature.deleteMany({ where }),
      await db().unconfirmedSignature.deleteMany({ where }),
      await db().post.deleteMany({ where }),
      await db().coming.deleteMany({ where }),
      await db().volunteer.deleteMany({ where }),
      await db().subscriber.deleteMany({ where }),
      await db().contactMessage.deleteMany({ where: { email: spelled } }),
    ];
    await db().invitation.deleteMany({ where: { email: spelled } });
    await db().mailedLink.deleteMany({ where: { email: spelled } });
    await db().mail.deleteMany({ where: { OR: [{ recipient: spelled }, { replyTo: spelled }] } });
    return sent.reduce((sum, { count }) => sum + count, 0);
  });
}
