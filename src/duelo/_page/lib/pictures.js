// Saving a picture. The game draws it as SVG, and a canvas makes the PNG that a phone can share.

import { api } from "./api.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { saveFile } from "./files.js";
import { t } from "./i18n.js";
import { guarded } from "./notices.js";

/**
 * @param {string} label
 * @param {import("./types.js").Operations["get_picture"]["request"]} request
 */
export function pictureButton(label, request) {
  const save = async () => saveFile(await asPng(await api.get_picture(request)));
  return button(label, guarded(save), { icon: "picture", look: "quiet" });
}

/** @param {File} drawing */
async function asPng(drawing) {
  const image = h("img", { src: URL.createObjectURL(drawing) });
  try {
    await image.decode();
    const canvas = h("canvas", { width: image.naturalWidth, height: image.naturalHeight });
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    /** @type {Blob | null} */
    const png = await new Promise((settle) => canvas.toBlob(settle, "image/png"));
    if (!png) throw new Error(t("This browser could not make the picture."));
    return new File([png], drawing.name.replace(/svg$/, "png"), { type: png.type });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
