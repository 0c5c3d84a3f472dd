// The slide show stores "I am on" as a setting, so every other page would open as slides too.
const DECK = "@deathbeds/jupyterlab-deck:plugin";

export function keepSlidesToThisPage({ settings }) {
  const [fetch, save] = [settings.fetch.bind(settings), settings.save.bind(settings)];
  let raw;
  settings.save = async (id, text) => (id === DECK ? void (raw = text) : save(id, text));
  settings.fetch = async (id) => (id === DECK && raw ? { ...(await fetch(id)), raw } : fetch(id));
}
