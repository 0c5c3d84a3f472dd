// JupyterLite loads an extension through this pair of functions, so the rest needs no bundler.
{
  const plugins = new URL("plugins.js", document.currentScript.src).href;
  let scope;

  async function library(name) {
    const [version] = Object.values(scope[name]);
    return (await version.get())();
  }

  (window._JUPYTERLAB ??= {}).mathgames = {
    init: (shared) => (scope = shared),
    async get() {
      const made = await (await import(plugins)).makePlugins(library);
      return () => made;
    },
  };
}
