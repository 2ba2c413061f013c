import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { freePort } from "./site";

export interface ReceivedMail {
  /** From the envelope. */
  to: string[];
  replyTo?: string;
  subject: string;
  text: string;
  /** The first link in the text. */
  link: string;
  headers: Record<string, string>;
}

const REFUSALS: Record<string, number> = { "unknown@example.org": 550, "busy@example.org": 451 };

/** A real SMTP server on loopback, which wants a login. It can be stopped and started on the same port. */
export class MailServer {
  readonly received: ReceivedMail[] = [];
  private server?: SMTPServer;

  private constructor(private readonly port: number) {}

  /** Not yet started. */
  static async create() {
    return new MailServer(await freePort());
  }

  get settings() {
    return { SMTP_URL: `smtp://site:p%40ss@127.0.0.1:${this.port}`, MAIL_FROM: "Familia <site@example.org>" };
  }

  async start() {
    const server = (this.server = new SMTPServer({
      disabledCommands: ["STARTTLS"],
      disableReverseLookup: true,
      closeTimeout: 100,
      onAuth: ({ username, password }, _, done) =>
        password === "p@ss" ? done(null, { user: username }) : done(new Error("No")),
      onRcptTo: ({ address }, _, done) =>
        done(REFUSALS[address] && Object.assign(new Error("No"), { responseCode: REFUSALS[address] })),
      onData: async (stream, { envelope }, done) => {
        const { subject = "", text = "", replyTo, headerLines } = await simpleParser(stream);
        this.received.push({
          to: envelope.rcptTo.map(({ address }) => address),
          replyTo: replyTo?.text,
          subject,
          text,
          link: /https?:\/\/\S+/.exec(text)?.[0] ?? "",
          headers: Object.fromEntries(
            headerLines.map(({ key, line }) => [key, line.slice(key.length + 1).trim()]),
          ),
        });
        done();
      },
    }));
    await new Promise<void>((resolve) => server.listen(this.port, "127.0.0.1", resolve));
    return this;
  }

  async stop() {
    const server = this.server;
    this.server = undefined;
    if (server) await new Promise<void>((resolve) => server.close(resolve));
  }

  to(address: string) {
    return this.received.filter(({ to }) => to.includes(address));
  }

  /** Waits for a mail to the address whose subject matches, and takes it out of `received`. */
  async take(address: string, subject = /./) {
    for (let tries = 0; tries < 600; tries++) {
      const mail = this.to(address).find((each) => subject.test(each.subject));
      if (mail) return this.received.splice(this.received.indexOf(mail), 1)[0];
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error(
      `No mail to ${address} like ${subject}; there are: ${this.received.map((mail) => `${mail.to} ${mail.subject}`)}`,
    );
  }
}
