import accounts from "./accounts.json";
import admin from "./admin.json";
import calendar from "./calendar.json";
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
import oops from "./oops.json";
import pages from "./pages.json";
import people from "./people.json";
import photos from "./photos.json";
import settings from "./settings.json";
import setup from "./setup.json";
import sharing from "./sharing.json";
import support from "./support.json";
import validation from "./validation.json";

const messages = {
  accounts,
  admin,
  calendar,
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
  oops,
  pages,
  people,
  photos,
  settings,
  setup,
  sharing,
  support,
  validation,
};

export default messages;
