// Getting a seat.

import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { toast } from "../toast.js";

/** @param {Room} room */
export function seatForm(room) {
  const name = h("input", {
    id: "name",
    maxlength: 20,
    required: true,
    autocomplete: "nickname",
    value: recall("name"),
  });
  const sit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      remember(`seat:${room.id}`, (await room.ask("sit", { name: name.value })).token);
      remember("name", name.value);
    } catch (error) {
      toast(error);
    }
  };
  return h(
    "form",
    { class: "sit", onsubmit: sit },
    h("label", { class: "prompt", for: "name" }, "Your name"),
    name,
    h("button", { class: "button primary" }, "Sit down"),
  );
}
