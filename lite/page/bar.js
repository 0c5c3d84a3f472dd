// The course's strip at the top of every page: links, what Python is doing, and notices.
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export class Status {
  line = element("p", { className: "lite-status", role: "status" });
  notices = element("div", { className: "lite-notices", role: "alert" });

  // The tone is "calm", "waiting" or "trouble".
  say(text, tone) {
    if (text !== this.line.textContent) this.line.textContent = text;
    this.line.dataset.tone = tone;
  }

  // Stays until it is removed. The action is optional: a button's label, and what it does.
  ask(text, [label, onclick] = []) {
    const notice = element("p", {}, element("span", {}, text));
    if (label) notice.append(element("button", { onclick }, label));
    return this.notices.appendChild(notice);
  }

  // The same, for one that the learner may close.
  notify(text, action) {
    if (this.notices.textContent.includes(text)) return;
    const notice = this.ask(text, action);
    notice.append(element("button", { onclick: () => notice.remove() }, "Close"));
  }
}

export function addBar(app, { base, Widget }, links, status) {
  const link = (text, href, open) => {
    const onclick = (event) => (event.preventDefault(), open(href));
    return element("a", { href, onclick }, text);
  };
  const home = link("mathgames", `${base}index.html`, links.leave);
  const places = element(
    "nav",
    { className: "lite-places", ariaLabel: "Course" },
    link("My progress", links.address("my_progress.ipynb"), () => links.open({ path: "my_progress.ipynb" })),
    link("Files", links.address(""), () => links.open({ path: "" })),
    element("a", { href: `${base}index.html#your-work`, target: "_blank" }, "Where is my work?"),
  );
  home.className = "lite-home";
  const add = (id, node, area, rank) => app.shell.add(Object.assign(new Widget({ node }), { id }), area, { rank });
  add("lite-home", home, "top", 0);
  add("lite-places", places, "top", 20_000);
  add("lite-status", status.line, "menu", 20_000);
  document.body.append(status.notices);
  // The menus' height depends on these styles and on the window's width, and Jupyter measures it only once.
  const fit = () => app.shell.menu.parent.fit();
  document.head.append(element("link", { rel: "stylesheet", href: new URL("style.css", import.meta.url), onload: fit }));
  window.addEventListener("resize", fit);
}
