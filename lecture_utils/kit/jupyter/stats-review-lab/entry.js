// How JupyterLab loads a prebuilt extension: as a webpack "remote container", which is an object
// with `init` and `get`. Written out here, so that our modules need no build.

(() => {
  const here = document.currentScript.src;
  let shared = null;
  const library = async (name) => (await Object.values(shared[name])[0].get())();

  (window._JUPYTERLAB ??= {})["stats-review-lab"] = {
    init: (scope) => void (shared = scope),
    async get(path) {
      const { makePlugin } = await import(new URL(path, here));
      const plugin = makePlugin(await library("@jupyterlab/notebook"));
      return () => plugin;
    },
  };
})();
