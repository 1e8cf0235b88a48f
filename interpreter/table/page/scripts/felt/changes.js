// What the reckoning of a deal has done to each seat: chips paid, points scored, lives lost.

const NUMBER = /^-?\d+$/;

/**
 * With what this event adds. The chips have no name.
 * @param {Happening} event @param {View} view with the values as they were before it @param {Change[]} earlier @returns {Change[]}
 */
export function changesBy(event, view, earlier) {
  const changes = structuredClone(earlier);
  const entry = (/** @type {number} */ seat, /** @type {string} */ name) => {
    const found = changes.find((each) => each.seat === seat && each.name === name);
    return found ?? changes[changes.push({ seat, name, by: 0 }) - 1];
  };
  if (event.event === "paid" && event.how !== "return") {
    for (const [payer, payee, chips] of event.payments) {
      if (payer !== null) entry(payer, "").by -= chips;
      if (payee !== null) entry(payee, "").by += chips;
    }
  } else if (event.event === "told" && event.seat !== null) {
    const { team, values } = view.seats[event.seat];
    const before = values[event.name];
    if (!NUMBER.test(before) || !NUMBER.test(event.text)) return earlier;
    for (const [seat, each] of view.seats.entries()) {
      if (seat === event.seat || (event.of_team && each.team === team))
        entry(seat, event.name).by += Number(event.text) - Number(before);
    }
  }
  return changes.filter(({ by }) => by !== 0);
}
