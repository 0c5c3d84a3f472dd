// A file is edited in one tab at a time, and no tab ever saves over a version that it has not seen.
const ELSEWHERE = "This file is open in another tab. You can work in one tab at a time.";
const PAUSE = 1000; // milliseconds from a change to its saving

export const tabName = (path) => `mathgames:${path}`;

export async function isOpen(path) {
  const locks = await navigator.locks?.query();
  return locks?.held.some((lock) => lock.name === tabName(path));
}

export async function saveNow(context) {
  if (context?.model.dirty) await context.save();
}

// a_new.ipynb, a_new2.ipynb, and so on.
export function* namesBeside(path, mark) {
  for (let number = 1; ; number++) yield path.replace(/(\.\w+)?$/, `_${mark}${number > 1 ? number : ""}$&`);
}

// Tells every tab, this one too, of each change to the storage. Python makes some, as when it restores work.
export function announceChanges(contents) {
  const channel = new BroadcastChannel("mathgames");
  contents.fileChanged.connect((_, { newValue }) => channel.postMessage(newValue?.path));
}

export class Tab {
  editing = true;
  queue = Promise.resolve();

  constructor(app, context, status) {
    Object.assign(this, { context, status, contents: app.serviceManager.contents, page: app.shell.node });
    const save = context.save.bind(context);
    this.save = () => this.inTurn(async () => (await this.catchUp()) || save());
    context.save = async () => this.editing && this.save();
    this.channel = new BroadcastChannel("mathgames");
    this.channel.onmessage = ({ data }) => data === context.path && this.inTurn(() => this.catchUp());
    this.saveAfterChanges();
    this.claim();
    context.pathChanged.connect(() => this.claim());
  }

  inTurn(step) {
    const done = this.queue.then(step);
    this.queue = done.catch(console.warn);
    return done;
  }

  saveAfterChanges() {
    let timer;
    const save = () => {
      clearTimeout(timer);
      timer = undefined;
      saveNow(this.context).catch(console.warn);
    };
    this.context.model.contentChanged.connect(() => (timer ??= setTimeout(save, PAUSE)));
    document.addEventListener("visibilitychange", save);
  }

  // If the stored file is not the one that this tab last saw, shows it, and returns true.
  async catchUp() {
    const { context } = this;
    const stored = await this.contents.get(context.path, { content: false }).catch(() => null);
    if (!stored || stored.last_modified === context.contentsModel.last_modified) return false;
    if (this.editing && context.model.dirty) await this.keepUnsaved();
    await context.revert();
    context.model.dirty = false;
    return true;
  }

  async keepUnsaved() {
    const { path, model } = this.context;
    const file = model.cells ? { format: "json", content: model.toJSON() } : { format: "text", content: `${model}` };
    for (const name of namesBeside(path, "earlier")) {
      if (await this.contents.get(name).catch(() => null)) continue;
      await this.contents.save(name, file);
      return this.status.notify(`This file was changed from somewhere else. What you had here is now in ${name}.`);
    }
  }

  // A tab waits for the lock until the tab that has it closes, unless the learner takes over.
  async claim(steal = false) {
    const name = (window.name = tabName(this.context.path));
    if (!navigator.locks || name.endsWith(".md")) return; // a sheet is for reading
    this.giveUp?.();
    const leaving = new AbortController();
    const left = new Promise((resolve) => (this.giveUp = () => (leaving.abort(), resolve())));
    const edit = async () => {
      await this.inTurn(() => this.catchUp());
      this.allow(true);
      await left;
    };
    try {
      await navigator.locks.request(name, steal ? { steal } : { ifAvailable: true }, (lock) => lock && edit());
      if (leaving.signal.aborted) return;
      this.allow(false);
      await navigator.locks.request(name, { signal: leaving.signal }, edit);
    } catch {
      if (leaving.signal.aborted) return;
      if (this.context.model.dirty) await this.save().catch(console.warn); // another tab has taken over
      this.claim();
    }
  }

  allow(editing) {
    this.editing = editing;
    this.page.inert = !editing;
    this.notice?.remove();
    this.notice = editing ? null : this.status.ask(ELSEWHERE, ["Work in this tab", () => this.claim(true)]);
  }
}
