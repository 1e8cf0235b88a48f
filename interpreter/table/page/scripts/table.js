// The table's page: joins the connection, the playback and the drawing.

import { Connection } from "./connection.js";
import { status } from "./dock.js";
import { all, byId, h, redraw, refreshLive } from "./dom.js";
import { drawGame, drawLobby } from "./felt/felt.js";
import { withMotion } from "./felt/motion.js";
import { Playback } from "./felt/playback.js";
import { recall } from "./memory.js";
import { Controls } from "./moves/controls.js";
import { guardDock } from "./moves/guard.js";
import { showNews } from "./night/claims.js";
import { followLink, tokenAt } from "./night/keys.js";
import { seatForm } from "./night/seat.js";
import { guardDoubleTaps } from "./night/taps.js";
import { closeDialogs } from "./panels/dialog.js";
import { openLedger } from "./panels/ledger.js";
import { applyColours, openPeople } from "./panels/people.js";
import { openRules } from "./panels/rules.js";
import { announce, clearStory, openStory, tell } from "./panels/story.js";
import { toast } from "./toast.js";

/** @type {Set<string>} */
const NO_CARDS = new Set();
const id = location.pathname.split("/")[2];
const dock = byId("dock");

applyColours();
guardDoubleTaps();
guardDock();
await followLink(id);

const playback = new Playback({
  night(night) {
    const hasJustEnded = night.ended && !room.night?.ended;
    room.night = night;
    draw();
    refreshLive();
    if (hasJustEnded) {
      closeDialogs();
      openLedger(room);
    }
  },
  restart: clearStory,
  tell,
  show: (events) => playback.scene && withMotion(events, playback.scene.view, draw),
});

const connection = new Connection(`/t/${id}/socket`, {
  hello() {
    room.token = tokenAt(id);
    return { token: room.token, host: recall("host") };
  },
  message(message) {
    if (message.type === "welcome") {
      room.welcome = message;
      byId("offline").replaceChildren();
    } else if (message.type === "games") {
      room.shelf = message;
      refreshLive();
    } else {
      if (message.type === "night") hear(message);
      playback.add(message);
    }
  },
  lost(reason, isFinal) {
    if (!isFinal) return redraw(byId("offline"), reason, " Connecting again… Nothing is lost.");
    closeDialogs(true);
    for (const part of all(document, "nav, aside, #offline")) part.hidden = true;
    redraw(all(document, "main")[0], h("p", { class: "farewell", role: "alert" }, reason));
  },
});

// The server sends its welcome, the games and the night before anything reads them.
const room = /** @type {Room} */ ({
  id,
  ask: connection.ask,
  redraw() {
    drawn = [];
    draw();
  },
  act: (action, fields) => connection.ask(action, fields).catch(toast),
});

/** @type {{key: string, controls: Controls} | null} */
let decision = null;
/** What the table was last drawn from. @type {unknown[]} */
let drawn = [];
let isSending = false;
let usesKeys = false;
/** @type {HTMLElement | null} */
let form = null;

/** What cannot wait until the moves before it have been shown. @param {Night} night */
function hear(night) {
  const before = room.latest;
  room.latest = night;
  if (before && night.games !== before.games) closeDialogs();
  // Bots who join for a game are needed while it is dealt.
  const people = room.night?.people ?? [];
  people.push(...night.people.filter((person) => person.bot && people.every(({ id }) => id !== person.id)));
  if (showNews(room, before) && before) room.redraw();
  refreshLive();
}

/** @param {GameMessage} game @param {string} move */
async function send(game, move) {
  isSending = true;
  playback.skip();
  draw();
  await room.ask("move", { number: game.number, turn: game.turn, move }).catch(toast);
  isSending = false;
  draw();
}

/** The same controls for as long as the decision is the same, so that what is picked stays picked. @param {Scene | null} scene */
function controlsFor(scene) {
  const me = room.night.people.find((person) => person.id === room.night.you);
  if (!scene?.view.choices.length || !room.night.playing || isSending || !me || me.away || me.left) return null;
  const { game } = scene;
  const key = `${game.number} ${game.turn}`;
  if (decision?.key !== key) {
    const controls = new Controls(game, {
      send: (move) => send(game, move),
      try: (move) => room.ask("try", { number: game.number, turn: game.turn, move }),
    });
    decision = { key, controls };
    announce(decision.controls.element.firstElementChild?.textContent ?? "");
  }
  return decision.controls;
}

function draw() {
  const { night } = room;
  if (!night || !dock.isConnected) return;
  const scene = playback.scene && playback.scene.game.number >= night.games ? playback.scene : null;
  const controls = controlsFor(scene);
  if (night.you === null) form ??= seatForm(room);
  const lasting = controls?.element ?? (night.you === null && !night.ended ? form : null);
  const isNew = !lasting || !dock.contains(lasting);
  if (isNew) redraw(dock, lasting ?? status(room, scene, () => playback.skip()));
  const pickable = controls?.pickable.size ? controls.pickable : NO_CARDS;
  const picture = [scene, night, pickable];
  if (picture.some((part, at) => part !== drawn[at])) {
    drawn = picture;
    if (scene) drawGame(scene, night, pickable);
    else drawLobby(room);
  }
  controls?.refresh();
  if (controls && isNew) all(document, ".stage .pick").at(-1)?.scrollIntoView({ block: "nearest" });
  if (controls && isNew && [dock, document.body].includes(/** @type {HTMLElement} */ (document.activeElement))) {
    // The first card if there are cards to pick, and never a button that a stray key would turn into a move.
    ((usesKeys && all(document, ".pick, .target:not([hidden])")[0]) || dock).focus({ preventScroll: true });
  }

  const name = scene?.view.game ?? "cardnight";
  redraw(
    byId("title"),
    h("span", {}, name),
    scene && scene.view.deal > 1 && h("small", {}, ` deal ${scene.view.deal}`),
  );
  document.title = controls ? `Your turn · ${name}` : name;
  document.body.classList.toggle("has-game", scene !== null);
  for (const opener of all(document, "nav button")) opener.hidden = !scene && /rules|story/.test(opener.id);
}

byId("open-rules").addEventListener("click", () => openRules(room));
byId("open-story").addEventListener("click", openStory);
byId("open-ledger").addEventListener("click", () => openLedger(room));
byId("open-people").addEventListener("click", () => openPeople(room));
document.addEventListener("click", ({ target }) => {
  const card = target instanceof Element && target.closest(".pick, .target");
  if (card instanceof HTMLElement) decision?.controls.pick(card.dataset.key ?? "");
});
for (const kind of ["keydown", "pointerdown"])
  addEventListener(kind, () => {
    usesKeys = kind === "keydown";
  });
// Another tab has sat down, or has been given the host's key.
addEventListener("storage", ({ key }) => {
  if (key === "cardnight:host" || tokenAt(id) !== room.token) connection.renew();
});
addEventListener("resize", room.redraw);
