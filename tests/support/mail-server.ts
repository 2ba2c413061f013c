import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { freePort } from "./site";

export interface ReceivedMail {
  /** From the envelope. */
  to: string[];
  replyTo?: string;
  subject: string;
  text: string;
  html: string;
  /** Whether it came encrypted. */
  secure: boolean;
  /** The first link in the text. */
  link: string;
  headers: Record<string, string>;
}

const REFUSALS: Record<string, string> = {
  "unknown@example.org": "550 5.1.1 No such user",
  "busy@example.org": "451 4.2.0 Try again later",
};

/** A real SMTP server on loopback, which wants a login. It can be stopped and started on the same port. */
export class MailServer {
  readonly received: ReceivedMail[] = [];
  logins = 0;
  taken = 0;
  /** How many recipients it was offered. */
  attempts = 0;
  /** Gives a reply, such as "554 Relay access denied", to refuse a recipient with. */
  refuse: (address: string) => string | undefined = () => undefined;
  private server?: SMTPServer;

  private constructor(
    private readonly port: number,
    private readonly options: { tls?: boolean; reads?: boolean },
  ) {}

  /**
   * Not yet started. With `tls` it takes a login only after STARTTLS, under a certificate of its own making.
   * With `reads: false` it only counts what it takes.
   */
  static async create(options: MailServer["options"] = {}) {
    return new MailServer(await freePort(), options);
  }

  /** What an owner would type. The site needs `FETCH_ALLOW` to reach it. */
  get login() {
    const { port } = this;
    return {
      provider: "smtp",
      from: "site@example.org",
      host: "127.0.0.1",
      port,
      user: "site",
      password: "p@ss",
    };
  }

  get settings() {
    return { SMTP_URL: `smtp://site:p%40ss@127.0.0.1:${this.port}`, MAIL_FROM: "Familia <site@example.org>" };
  }

  async start() {
    const server = (this.server = new SMTPServer({
      disabledCommands: this.options.tls ? [] : ["STARTTLS"],
      disableReverseLookup: true,
      closeTimeout: 100,
      logger: false,
      onAuth: ({ username, password }, _, done) => {
        this.logins++;
        return password === "p@ss" ? done(null, { user: username }) : done(new Error("No"));
      },
      onRcptTo: ({ address }, _, done) => {
        this.attempts++;
        const reply = REFUSALS[address] ?? this.refuse(address);
        done(reply ? Object.assign(new Error(reply.slice(4)), { responseCode: parseInt(reply) }) : undefined);
      },
      onData: async (stream, { envelope, secure }, done) => {
        this.taken++;
        if (this.options.reads === false) return void stream.resume().on("end", done);
        const whole = await simpleParser(stream).catch((error) => void done(error));
        // A sender that is killed leaves half a message, which no server delivers.
        if (!whole) return;
        const { subject = "", text = "", html, replyTo, headerLines } = whole;
        this.received.push({
          to: envelope.rcptTo.map(({ address }) => address),
          replyTo: replyTo?.text,
          subject,
          text,
          html: html || "",
          secure,
          link: /https?:\/\/\S+/.exec(text)?.[0] ?? "",
          headers: Object.fromEntries(
            headerLines.map(({ key, line }) => [key, line.slice(key.length + 1).trim()]),
          ),
        });
        done();
      },
    }));
    // A client that distrusts the certificate hangs up.
    server.on("error", () => undefined);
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
