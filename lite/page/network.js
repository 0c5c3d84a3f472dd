// Once a lesson has started, it goes on without the network. What cannot, says so.
const OFFLINE = "That needs the internet, and the site cannot be reached. Your work is still saved here. Try again later.";
const PATIENCE = 700; // milliseconds. A site that is only slow must not hold up a link.

export class Network {
  missed = new Set(); // the site's files that could not be had

  constructor(base, status) {
    this.base = base;
    this.complain = () => status.notify(OFFLINE);
    this.keepFiles();
    // Jupyter fetches some of its scripts only when they are first used.
    document.addEventListener("error", ({ target }) => target.tagName === "SCRIPT" && this.complain(), true);
  }

  // JupyterLite fetches the site's own file at every reading, even of a saved copy, and fails without it.
  keepFiles() {
    const [fetch, files, kept] = [window.fetch, `${this.base}files/`, new Map()];
    window.fetch = async (address, options) => {
      if (options || !String(address).startsWith(files)) return fetch(address, options);
      const path = address.slice(files.length);
      const response = kept.get(path) ?? (await fetch(address).catch(() => Response.error()));
      if (response.ok) kept.set(path, response);
      else this.missed.add(path);
      return response.clone();
    };
  }

  // Files other than notebooks are few and small, and a lesson may read them at any time.
  async prepare(contents) {
    const get = contents.get.bind(contents);
    contents.get = (path, options) =>
      get(path, options).catch((error) => {
        if (this.missed.delete(path.replace(/^\//, ""))) this.complain();
        throw error;
      });
    const { content } = await get("", { content: true });
    const unsaved = content.filter((file) => file.type === "file" && file.content === null);
    for (const { path } of unsaved) get(path, { content: true }).catch(console.warn);
  }

  // To follow a link now would swap a working lesson for the browser's error page.
  async isLost() {
    const asking = fetch(`${this.base}index.html`, { method: "HEAD", cache: "no-store" });
    const waiting = new Promise((resolve) => setTimeout(resolve, PATIENCE));
    return Promise.race([asking, waiting]).then(() => false, () => (this.complain(), true));
  }
}
