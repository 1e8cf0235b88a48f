// The second half of a double tap must not land on whatever the first half has put under the finger.

const SOON = 450; // milliseconds
const NEAR = 24; // pixels

/** @type {{at: number, x: number, y: number, layer: Element | null, label: string | null} | null} */
let first = null;

/** Cards and moves are tapped in quick rows on purpose, so they all have the same label: none. @param {MouseEvent} event */
function aimOf({ target, timeStamp, clientX, clientY }) {
  const element = target instanceof Element ? target : document.body;
  const control = element.closest("dialog :is(button, a), .button:not(.controls *)");
  // Rows have buttons of the same name, and the next row may slide into the place of one that has gone.
  const row = control?.closest("[data-scope]")?.getAttribute("data-scope");
  return {
    at: timeStamp,
    x: clientX,
    y: clientY,
    layer: element.closest("dialog"),
    label: control && `${row} ${control.textContent}`,
  };
}

/** @param {MouseEvent} event */
function guard(event) {
  if (event.detail === 0) return; // from the keyboard
  const aim = aimOf(event);
  const isSecond = first && aim.at - first.at < SOON && Math.hypot(aim.x - first.x, aim.y - first.y) < NEAR;
  if (first && isSecond && (aim.layer !== first.layer || aim.label !== first.label)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click") first = aim;
}

export function guardDoubleTaps() {
  // A field takes the focus, and a list of choices opens, before the click.
  addEventListener("mousedown", guard, true);
  addEventListener("click", guard, true);
}
