import accounts from "./accounts.json";
import common from "./common.json";
import descriptions from "./descriptions.json";
import errors from "./errors.json";
import layout from "./layout.json";
import oops from "./oops.json";
import pages from "./pages.json";
import settings from "./settings.json";
import sharing from "./sharing.json";
import support from "./support.json";
import validation from "./validation.json";

const messages = {
  accounts,
  common,
  descriptions,
  errors,
  layout,
  oops,
  pages,
  settings,
  sharing,
  support,
  validation,
};

export default messages;
