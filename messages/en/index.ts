import accounts from "./accounts.json";
import admin from "./admin.json";
import archive from "./archive.json";
import backup from "./backup.json";
import calendar from "./calendar.json";
import coming from "./coming.json";
import common from "./common.json";
import contact from "./contact.json";
import descriptions from "./descriptions.json";
import desk from "./desk.json";
import editor from "./editor.json";
import errors from "./errors.json";
import layout from "./layout.json";
import log from "./log.json";
import mail from "./mail.json";
import media from "./media.json";
import memories from "./memories.json";
import officials from "./officials.json";
import oops from "./oops.json";
import pages from "./pages.json";
import people from "./people.json";
import petition from "./petition.json";
import photos from "./photos.json";
import press from "./press.json";
import privacy from "./privacy.json";
import settings from "./settings.json";
import setup from "./setup.json";
import sharing from "./sharing.json";
import support from "./support.json";
import updates from "./updates.json";
import validation from "./validation.json";
import volunteer from "./volunteer.json";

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
