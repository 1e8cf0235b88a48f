// The pictures between two views. The server sends only the view after a move, with the events that led to it; to show
// a finished trick or a showdown, the page applies those events one by one. The server's view always has the last word.

/** @type {Marks} */
export const NO_MARKS = { wild: [], winning: [], tags: [], could_play: false };

/** With all chips where they were before the game, and no values. @param {View} view @returns {View} */
export function untouched(view) {
  const start = midway(view);
  return Object.assign(start, {
    pot: 0,
    pots: [],
    values: {},
    worth: null,
    seats: start.seats.map((seat) => ({
      ...seat,
      stack: seat.stack === null ? null : seat.stack - seat.net,
      net: 0,
      staked: 0,
      status: "in",
      has_chosen: false,
      values: {},
    })),
  });
}

/** A copy to apply events to, in which nobody is to act. @param {View} view @returns {View} */
export function midway(view) {
  return structuredClone({ ...view, history: [], choices: [], to_act: [], over: false, sealed: null });
}

/** @param {View} view @param {Happening} event */
export function apply(view, event) {
  const gain = (/** @type {number} */ number, /** @type {number} */ chips) => {
    const seat = view.seats[number];
    seat.net += chips;
    if (seat.stack !== null) seat.stack += chips;
  };
  const endRound = () => {
    for (const seat of view.seats) seat.staked = 0;
  };
  switch (event.event) {
    case "began": {
      const size = view.zones.reduce((sum, zone) => sum + zone.cards.length, 0);
      for (const zone of view.zones) Object.assign(zone, { open: false, values: {} });
      if (!event.kept) {
        for (const zone of view.zones) Object.assign(zone, { cards: [], face_up: [] });
        Object.assign(view.zones[0], { cards: Array(size).fill(null), face_up: Array(size).fill(false) });
      }
      for (const seat of view.seats) seat.status = seat.status === "out" ? "out" : "in";
      Object.assign(view, { deal: event.deal, dealer: event.dealer, worth: null, values: {}, pots: [] });
      endRound();
      break;
    }
    case "moved":
      move(view, event);
      break;
    case "shown":
      for (const lot of event.lots) {
        const zone = view.zones[lot.zone];
        for (const [index, at] of find(zone, lot).entries()) {
          zone.cards[at] = lot.cards[index] ?? zone.cards[at];
          zone.face_up[at] ||= event.to === null;
        }
      }
      break;
    case "turned":
      for (const lot of event.lots) {
        for (const at of find(view.zones[lot.zone], lot)) view.zones[lot.zone].face_up[at] = false;
      }
      break;
    case "opened":
    case "shuffled": {
      const zone = view.zones[event.lot.zone];
      zone.open ||= event.event === "opened";
      zone.cards = [...event.lot.cards];
      zone.face_up = zone.cards.map(() => zone.open || zone.seen === "public");
      break;
    }
    case "sealed":
      view.seats[event.seat].has_chosen = true;
      break;
    case "chose":
      view.seats[event.seat].has_chosen = false;
      break;
    case "wagered":
      gain(event.seat, -event.chips);
      view.pot += event.chips;
      view.seats[event.seat].staked = event.total;
      if (event.word === "fold") view.seats[event.seat].status = "folded";
      break;
    case "paid":
      for (const [payer, payee, chips] of event.payments) {
        if (payer !== null) gain(payer, -chips);
        if (payee !== null) gain(payee, chips);
        if (event.how !== "pay") view.pot += payer === null ? -chips : chips;
        if (event.how === "post" && payer !== null) view.seats[payer].staked += chips;
      }
      break;
    case "left":
      for (const seat of event.seats) view.seats[seat].status = event.for_good ? "out" : "folded";
      break;
    case "scored":
      endRound();
      break;
    case "won":
      for (const [at, seat] of event.seats.entries()) {
        gain(seat, event.chips[at]);
        view.pot -= event.chips[at];
      }
      if (view.pots[event.pot - 1]) view.pots[event.pot - 1].chips -= event.chips.reduce((sum, each) => sum + each, 0);
      endRound();
      break;
  }
}

/** Takes in what the rules showed at a beat. @param {View} view @param {Passing} passing @param {boolean} isPaying whether the pots are being given out */
export function show(view, { values, worth, pots, seats, zones }, isPaying) {
  Object.assign(view, { values, worth }, !isPaying && { pots: structuredClone(pots) });
  for (const [at, seat] of view.seats.entries()) Object.assign(seat, seats[at]);
  for (const [at, zone] of view.zones.entries()) zone.values = zones[at] ?? {};
}

/** @param {View} view @param {Moved} event */
function move(view, event) {
  for (const lot of event.lots) {
    const zone = view.zones[lot.zone];
    for (const at of find(zone, lot).sort((one, other) => other - one)) {
      zone.cards.splice(at, 1);
      zone.face_up.splice(at, 1);
    }
  }
  let below = 0;
  for (const [index, lot] of event.lots.entries()) {
    const zone = view.zones[event.to[index]];
    const at = event.under ? below : zone.cards.length;
    zone.cards.splice(at, 0, ...lot.cards);
    zone.face_up.splice(at, 0, ...lot.cards.map(() => event.face_up || zone.open || zone.seen === "public"));
    below += lot.cards.length;
  }
}

/** A place in the zone for each card of the lot: its own if it is known there, or else a back. @param {Zone} zone @param {Lot} lot */
function find(zone, lot) {
  const free = new Set(zone.cards.keys());
  const take = (/** @type {(at: number) => boolean} */ fits) => {
    const at = [...free].find(fits);
    if (at !== undefined) free.delete(at);
    return at;
  };
  return lot.cards
    .map((face) => (face ? take((at) => zone.cards[at] === face) : undefined))
    .map(
      (found, index) =>
        found ??
        take((at) => at === lot.places?.[index] && !zone.cards[at]) ??
        take((at) => !zone.cards[at]) ??
        take(() => true),
    )
    .filter((at) => at !== undefined);
}
