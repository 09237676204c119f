// The page of somebody who was invited: one campaign, whatever the address says.

import { api } from "./api.js";

/** Keeps the address on the invitation's campaign. Call it before the router starts. */
export async function stayOnInvitation() {
  const { campaign } = await api.get_invitation({});
  const address = `#/play/${campaign}`;
  const stay = () => {
    if (!`${location.hash}/`.startsWith(`${address}/`)) history.replaceState(null, "", address);
  };
  addEventListener("hashchange", stay);
  stay();
}
