// The page holds no rules: it draws what the game sends. Start reading at `lib/router.js`.

import { forest } from "./art/forest.js";
import { isGuest, isSite } from "./lib/edition.js";
import { notices } from "./lib/notices.js";
import { keepFollowingName } from "./lib/people.js";
import { startRouter } from "./lib/router.js";
import { topBar } from "./lib/topbar.js";

// `startup.js` takes this element away in a browser that cannot run the page.
const screen = document.getElementById("screen");
if (screen) {
  screen.after(notices);
  if (isGuest) {
    await startInvited(screen);
  } else {
    await (isSite ? startSite(screen) : startServed(screen));
    keepFollowingName();
  }
}

/** @param {HTMLElement} screen */
async function startInvited(screen) {
  const { stayOnInvitation } = await import("./lib/guest.js");
  await stayOnInvitation();
  await startServed(screen);
}

/** @param {HTMLElement} screen */
function startServed(screen) {
  screen.before(forest(), topBar());
  return startRouter(screen);
}

/** @param {HTMLElement} screen */
async function startSite(screen) {
  const [{ offline }, { siteMenu, StatusStrip }] = await Promise.all([
    import("./site/offline.js"),
    import("./site/status.js"),
    // `lib/api.js` loads this too. Awaiting it here lets `startup.js` tell of a failure.
    import("./engine/transport.js"),
  ]);
  screen.before(forest(), topBar(siteMenu), new StatusStrip().element);
  // The first screen has the connection to itself.
  await startRouter(screen, () => offline.leaveIfWithdrawn());
  offline.keep();
}
