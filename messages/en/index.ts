import accounts from "./accounts.json";
import calendar from "./calendar.json";
import common from "./common.json";
import contact from "./contact.json";
import descriptions from "./descriptions.json";
import desk from "./desk.json";
import errors from "./errors.json";
import layout from "./layout.json";
import mail from "./mail.json";
import media from "./media.json";
import oops from "./oops.json";
import pages from "./pages.json";
import people from "./people.json";
import photos from "./photos.json";
import settings from "./settings.json";
import sharing from "./sharing.json";
import support from "./support.json";
import validation from "./validation.json";

const messages = {
  accounts,
  calendar,
  common,
  contact,
  descriptions,
  desk,
  errors,
  layout,
  mail,
  media,
  oops,
  pages,
  people,
  photos,
  settings,
  sharing,
  support,
  validation,
};

export default messages;
