// The buttons that pack a learner's work into a download, and send such a file back to Python.

const PIECE = 4_000_000; // Jupyter's server drops a message of more than 10 MB

function render({ model, el }) {
  el.className = "mathgames-packing";
  el.innerHTML = `<label>Your name <input type="text" maxlength="80"></label>
    <button>Pack my work</button>
    <button>Restore my work</button><input type="file" accept=".zip" hidden><div role="status"></div>
    <button>Yes, it is my work</button>`;
  const [name, pack, restore, chooser, status, yes] = el.querySelectorAll("input, button, div");
  const say = (text) => { model.set({ status: text, asking: false }); model.save_changes(); };
  const update = () => {
    status.innerText = model.get("status");
    name.value ||= model.get("learner");
    yes.hidden = !model.get("asking");
  };
  model.on("change:status change:learner change:asking", update);
  update();

  // Shift+Enter stays JupyterLab's. A plain `d d` would delete the cell.
  el.onkeydown = (event) => event.ctrlKey || event.metaKey || (event.shiftKey && event.key === "Enter") || event.stopPropagation();
  pack.onclick = () => {
    const unsaved = document.querySelector(".lm-TabBar-tab.jp-mod-dirty:not(.jp-mod-current)") !== null;
    say("Packing...");
    model.send({ do: "pack", name: name.value, unsaved });
  };
  model.on("msg:custom", ({ file }, [content]) => {
    const href = URL.createObjectURL(new Blob([content], { type: "application/zip" }));
    Object.assign(document.createElement("a"), { href, download: file }).click();
  });
  restore.onclick = () => chooser.click();
  chooser.onchange = async () => {
    const [file] = chooser.files;
    say("Restoring...");
    for (let start = 0; start < file.size; start += PIECE) {
      model.send({ do: "receive", start }, undefined, [await file.slice(start, start + PIECE).arrayBuffer()]);
    }
    model.send({ do: "restore", name: name.value, sure: false });
    chooser.value = "";
  };
  yes.onclick = () => {
    say("Restoring...");
    model.send({ do: "restore", name: name.value, sure: true });
  };

  // Coming back to this tab brings the card above up to date.
  const watcher = new IntersectionObserver(([seen]) => seen.isIntersecting && model.send({ do: "look" }));
  requestAnimationFrame(() => watcher.observe(el.closest(".jp-Notebook") ?? el));
  return () => watcher.disconnect();
}

export default { render };
