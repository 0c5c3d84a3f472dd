// Keeps the learner's work in the browser's storage, where a copy always wins over the site's own file.
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const PAUSE = 1000; // milliseconds from a change to its saving

const NOT_SAVED =
  "Your work could not be saved in this browser. Its storage may be full. To keep this file, choose File, then Download.";
const TWO_TABS = "This file is also open in another tab. Close this tab and work in that one, or you may lose changes.";
const NEWER = "There is a newer version of this notebook. Your own copy stays as it is.";

export const PROGRESS = "my_progress.ipynb";
export const tabName = (path) => `mathgames:${path}`;

export async function isOpen(path) {
  const locks = await navigator.locks?.query();
  return locks?.held.some((lock) => lock.name === tabName(path));
}

export async function saveNow(context) {
  if (context?.model.dirty) await context.save();
}

// A live board cannot outlast its kernel. Without its view, it reopens as the picture that is saved with it.
function keepPictures(notebook) {
  for (const cell of notebook?.cells ?? []) {
    for (const output of cell.outputs ?? []) delete output.data?.[WIDGET_VIEW];
  }
}

function saveAfterChanges(context) {
  let timer;
  let saving = Promise.resolve();
  const save = () => {
    clearTimeout(timer);
    timer = undefined;
    saving = saving.then(() => saveNow(context)).catch(console.warn);
  };
  context.model.contentChanged.connect(() => (timer ??= setTimeout(save, PAUSE)));
  document.addEventListener("visibilitychange", save);
}

async function claimTab(path, status) {
  window.name = tabName(path);
  if (await isOpen(path)) status.notify(TWO_TABS);
  navigator.locks?.request(tabName(path), () => new Promise(() => {})); // held until the tab closes
}

const fromSite = async (base, path) => (await fetch(`${base}files/${path}`, { cache: "reload" })).json();
const isOutdated = ({ editions }, { path, model }) =>
  path in editions && model.getMetadata("mathgames_edition") !== editions[path];

// The progress page runs itself, so everyone has a saved copy. It is renewed in place, and keeps cells that were added.
export async function renewProgress(site, context) {
  if (!isOutdated(site, context)) return;
  const newer = await fromSite(site.base, context.path);
  const added = context.model.toJSON().cells.filter((cell) => !cell.id.startsWith("cell-"));
  context.model.fromJSON({ ...newer, cells: [...newer.cells, ...added] });
}

// Puts the site's version beside the learner's, under a free name, unless it is there already.
async function copyOfNewer(contents, { base, editions }, path) {
  for (let number = 1; ; number++) {
    const name = path.replace(/\.ipynb$/, `_new${number > 1 ? number : ""}.ipynb`);
    const taken = await contents.get(name, { content: true, format: "json" }).catch(() => null);
    if (taken?.content.metadata?.mathgames_edition === editions[path]) return name;
    if (!taken) {
      const content = await fromSite(base, path);
      await contents.save(name, { type: "notebook", format: "json", content });
      return name;
    }
  }
}

// Progress and packing read every notebook that Python finds in a folder. One that was never saved holds
// no work, and to read it is to download it, so it is left out of the list. It can still be opened by name.
export function listOnlySavedNotebooks(drive) {
  drive.prototype.readdir = async function ({ path }) {
    const { content } = await this.contentsManager.get(path, { content: true });
    return content.filter((file) => file.type !== "notebook" || file.content !== null).map((file) => file.name);
  };
}

export function keepWork(app, site, links, documents, status) {
  const { contents } = app.serviceManager;
  const save = contents.save.bind(contents);
  contents.save = async (path, model) => {
    keepPictures(model?.content);
    try {
      return await save(path, model);
    } catch (error) {
      status.notify(NOT_SAVED);
      throw error;
    }
  };

  documents.opened.connect(async (_, { context }) => {
    await context.ready;
    const { path } = context;
    saveAfterChanges(context);
    claimTab(path, status);
    navigator.storage?.persist(); // asks the browser not to clear the storage when the disk runs low
    if (path !== PROGRESS && isOutdated(site, context)) {
      const open = async () => links.open({ path: await copyOfNewer(contents, site, path) });
      // The progress page links so to a task that the learner's copy does not have.
      if (location.hash === "#newer") return open();
      status.notify(NEWER, ["Open the newer version", open]);
    }
  });
}
