// Lists what a player must be able to read or tap on the page, and cannot.
() => {
  const SMALLEST_CARD = 18; // pixels of width
  const faults = [];
  const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
  const isDrawn = (element) => element.checkVisibility({ visibilityProperty: true });
  const label = (element) => `${element.getAttribute("class")} "${element.ariaLabel ?? element.textContent}"`;
  const inside = (box, x, y) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  // What takes no taps hides things all the same. A card is found without a search of its picture.
  if (!document.adoptedStyleSheets.length) {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync(`main :not(svg, svg *), main ::after, main ::before { pointer-events: auto !important }
      .card svg { pointer-events: none }`);
  }

  /** A frame that marks a pile hides nothing, and nor does the margin by which a count can be tapped. */
  function topmost(x, y, owner) {
    const isClear = (each) => each.matches(".target") || (each.matches(".count") && !inside(each.getBoundingClientRect(), x, y));
    const first = document.elementFromPoint(x, y);
    if (!first || first === owner || !isClear(first)) return first;
    return document.elementsFromPoint(x, y).find((each) => each === owner || !isClear(each));
  }
  function check(what, owner, { left, top, width, height }, [sideways, upright]) {
    for (const x of [left + width * sideways, left + width * (1 - sideways)]) {
      for (const y of [top + height * upright, top + height * (1 - upright)]) {
        const found = topmost(x, y, owner);
        if (!found) return faults.push(`${what} is off the screen`);
        if (!owner.contains(found)) return faults.push(`${what} is hidden by ${label(found).slice(0, 50)}`);
      }
    }
  }

  for (const slot of all("main .slot:has(svg):not(.alike)")) {
    const card = slot.querySelector(".card");
    if (card.offsetWidth < SMALLEST_CARD) faults.push(`the card ${slot.ariaLabel} is too small`);
    const parts = all(slot.closest(".lies-column") ? ".plain .index:first-child, .beside" : ".index", card);
    const drawn = parts.filter((part) => part.getBoundingClientRect().width > 0);
    if (!drawn.length) faults.push(`the card ${slot.ariaLabel} shows no rank`);
    // The box of a letter is taller than its ink.
    for (const part of drawn)
      check(`the card ${slot.ariaLabel}`, card, part.getBoundingClientRect(), [0.1, part.querySelector("text") ? 0.25 : 0.1]);
  }

  const texts = ".name, .layer, .player, .tag, .facts > *, .pot, .fact, .prompt, .result, .dock button, nav button";
  for (const element of all(texts).filter(isDrawn)) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const holder = walker.currentNode.parentElement;
      if (holder.closest("svg") || getComputedStyle(holder).clipPath !== "none") continue;
      const range = new Range();
      range.selectNodeContents(walker.currentNode);
      for (const line of range.getClientRects()) if (line.width > 4) check(label(element), element, line, [0.04, 0.3]);
    }
  }

  for (const control of all("main :is(button:not(.pick), input, select), nav button").filter(isDrawn)) {
    check(label(control), control, control.getBoundingClientRect(), [0.15, 0.2]);
    if (control.matches("input") && control.scrollWidth > control.clientWidth + 1) faults.push(`${label(control)} is cut`);
  }

  for (const whole of all(".name .whole").filter((each) => getComputedStyle(each).clipPath === "none")) {
    const words = whole.textContent.split(" ").length;
    if (whole.getClientRects().length > words) faults.push(`${label(whole)} is broken within a word`);
  }
  const names = all(".name").map((name) => (all(".short", name).find(isDrawn) ?? name.firstChild).textContent);
  if (new Set(names).size < names.length) faults.push(`two names look alike: ${names}`);
  if (document.querySelector(".more-above, .more-below")) faults.push("the table must be scrolled");
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page must be scrolled");
  return faults;
};
