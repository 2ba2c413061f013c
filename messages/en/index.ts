import accounts from "./accounts.json" with { type: "json" };
import admin from "./admin.json" with { type: "json" };
import archive from "./archive.json" with { type: "json" };
import backup from "./backup.json" with { type: "json" };
import calendar from "./calendar.json" with { type: "json" };
import coming from "./coming.json" with { type: "json" };
import common from "./common.json" with { type: "json" };
import contact from "./contact.json" with { type: "json" };
import descriptions from "./descriptions.json" with { type: "json" };
import desk from "./desk.json" with { type: "json" };
import editor from "./editor.json" with { type: "json" };
import errors from "./errors.json" with { type: "json" };
import layout from "./layout.json" with { type: "json" };
import log from "./log.json" with { type: "json" };
import mail from "./mail.json" with { type: "json" };
import media from "./media.json" with { type: "json" };
import memories from "./memories.json" with { type: "json" };
import officials from "./officials.json" with { type: "json" };
import oops from "./oops.json" with { type: "json" };
import pages from "./pages.json" with { type: "json" };
import people from "./people.json" with { type: "json" };
import petition from "./petition.json" with { type: "json" };
import photos from "./photos.json" with { type: "json" };
import press from "./press.json" with { type: "json" };
import privacy from "./privacy.json" with { type: "json" };
import settings from "./settings.json" with { type: "json" };
import setup from "./setup.json" with { type: "json" };
import sharing from "./sharing.json" with { type: "json" };
import support from "./support.json" with { type: "json" };
import updates from "./updates.json" with { type: "json" };
import validation from "./validation.json" with { type: "json" };
import volunteer from "./volunteer.json" with { type: "json" };

const messages = {
  accounts,
  admin,
  archive,
  backup,
  calendar,
  coming,
  common,
  contact,
  descriptions,
  desk,
  editor,
  errors,
  layout,
  log,
  mail,
  media,
  memories,
  officials,
  oops,
  pages,
  people,
  petition,
  photos,
  press,
  privacy,
  settings,
  setup,
  sharing,
  support,
  updates,
  validation,
  volunteer,
};

export default messages;
