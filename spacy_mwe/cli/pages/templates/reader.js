// Adds the list of chapters, the filter and the panel of meanings. The page reads without them.
(() => {
  const page = document.querySelector(".mwe");
  const pieces = [...page.querySelectorAll("[data-tags]")];
  const tagsOf = (piece) => piece.dataset.tags.split("\n").map((line) => line.split(" "));
  const hidden = new Set();
  const isShown = (tags) => !tags.some((tag) => hidden.has(tag));
  const make = (name, properties, ...children) => {
    const element = Object.assign(document.createElement(name), properties);
    element.append(...children);
    return element;
  };

  const panel = make("aside", { className: "meaning", ariaLive: "polite" });
  const showMeaning = (mark) => {
    const notes = mark?.dataset.note?.split("\n") ?? [];
    panel.replaceChildren(
      ...notes.flatMap((note, i) => {
        const tags = tagsOf(mark)[i];
        const [, lemma, gloss, about] = note.match(/^(.*?): (.*)\(([^]*)\)$/);
        const parts = [make("b", {}, lemma), ` ${gloss}`, make("small", {}, about)];
        return isShown(tags) ? [make("div", { className: tags[0] }, ...parts)] : [];
      }),
    );
  };
  page.addEventListener("focusin", (event) => showMeaning(event.target));
  page.addEventListener("focusout", () => showMeaning(null));
  page.addEventListener("mouseover", ({ target }) =>
    showMeaning(target.dataset.note ? target : document.activeElement),
  );
  // A phone keeps the focus where it is when plain text is tapped.
  page.addEventListener("click", ({ target }) => {
    if (!target.dataset.note && document.activeElement.dataset.note) document.activeElement.blur();
  });

  const stops = new Set(pieces.filter((piece) => piece.tabIndex === 0));
  const applyFilter = () => {
    for (const piece of pieces) {
      const kind = tagsOf(piece).find(isShown)?.[0] ?? "off";
      piece.className = piece.dataset.note ? kind : `gap ${kind}`;
      if (stops.has(piece)) piece.tabIndex = kind === "off" ? -1 : 0;
    }
  };
  const choice = (tag, label) => {
    const onchange = ({ target }) => {
      target.checked ? hidden.delete(tag) : hidden.add(tag);
      applyFilter();
    };
    return make("label", {}, make("input", { type: "checkbox", checked: true, onchange }), label);
  };
  const group = (name, choices) => make("fieldset", {}, make("legend", {}, name), ...choices);
  const used = pieces.flatMap(tagsOf);
  const kinds = new Set(used.map(([kind]) => kind));
  const levels = [...new Set(used.map(([, level]) => level))].sort();
  const legend = page.querySelector(".legend");
  const marks = [...legend.children].filter((mark) => kinds.has(mark.className));
  const filter = make("details", {}, make("summary", {}, "Filter"));
  const menu = make("div", {}, group("Kind", marks.map((mark) => choice(mark.className, mark))));
  menu.append(group("Level", levels.map((level) => choice(level, level || "none"))));
  filter.append(menu);
  legend.replaceChildren(...marks.map((mark) => mark.cloneNode(true)));

  const bar = make("nav", { ariaLabel: "Chapters and filter" }, filter);
  const headings = [...page.querySelectorAll("[data-chapter]")];
  if (headings.length > 1) {
    const links = headings.map((heading, i) => {
      Object.assign(heading, { id: `chapter-${i + 1}`, tabIndex: -1 });
      return make("a", { href: `#${heading.id}` }, heading.dataset.chapter);
    });
    const chapters = make("details", {}, make("summary", {}, "Chapters"), make("div", {}, ...links));
    bar.prepend(chapters);
  }
  const closeMenus = (kept) => {
    for (const details of bar.children) if (details !== kept) details.open = false;
  };
  document.addEventListener("click", ({ target }) =>
    closeMenus(target.closest("a") ? null : target.closest("details")),
  );
  document.addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape") return;
    target.closest("details")?.firstChild.focus();
    closeMenus(null);
    showMeaning(null);
  });

  page.classList.add("scripted");
  page.prepend(bar);
  page.append(panel);
})();
