// The keys of a slide show. JupyterLab's own shortcuts depend on the focus, and editors and boards keep
// keys from them. So this hears each key first.
{
  const ON = "notebook:move-cursor-down";
  const BACK = "notebook:move-cursor-up";
  const STEPS = { ArrowDown: ON, ArrowRight: ON, PageDown: ON, ArrowUp: BACK, ArrowLeft: BACK, PageUp: BACK };
  const NEEDS_ARROWS = ":read-write, select, [role=slider], .mathgames-puzzle";
  const OVER_THE_SLIDE = ".jp-Dialog, .lm-Menu, .jp-ModalCommandPalette, .jp-mod-completer-active";

  function leavesEditor(key, editor) {
    const edges = { ArrowUp: 0, ArrowDown: editor?.lineCount - 1 };
    return editor?.hasFocus() && editor.getCursorPosition().line === edges[key];
  }

  function commandFor({ key, target, shiftKey, altKey, ctrlKey, metaKey }, cell) {
    if (altKey || target.closest(OVER_THE_SLIDE)) return null;
    if (key === "Enter" && (ctrlKey || metaKey)) return "notebook:run-cell";
    if (key === "Enter" && shiftKey) {
      // What a cell shows has to be seen, so running it never leaves the slide.
      const nextIsInSight = cell.node.nextElementSibling?.matches(".jp-deck-mod-visible");
      return nextIsInSight ? "notebook:run-cell-and-select-next" : "notebook:run-cell";
    }
    if (shiftKey || ctrlKey || metaKey) return null;
    const isNeeded = key.startsWith("Arrow") && target.closest(NEEDS_ARROWS) && !leavesEditor(key, cell.editor);
    return isNeeded ? null : STEPS[key];
  }

  function press(app, event) {
    const panel = app.shell.currentWidget;
    const cell = panel?.hasClass("jp-Deck") && panel.content.activeCell;
    const command = cell && commandFor(event, cell);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    app.commands.execute("notebook:enter-command-mode"); // or the next text would open as Markdown
    app.commands.execute(command);
  }

  // A slide has room for one reply at a time.
  function foldOtherReplies({ target }) {
    const choice = target.closest(".jp-Deck .jp-MarkdownOutput details");
    for (const other of choice?.parentElement.querySelectorAll("details") ?? []) {
      if (other !== choice) other.open = false;
    }
  }

  function activate(app) {
    addEventListener("keydown", (event) => press(app, event), { capture: true });
    addEventListener("click", foldOtherReplies);
  }

  // JupyterLab loads an extension through this pair of functions, so it needs no bundler.
  (window._JUPYTERLAB ??= {})["mathgames-slides"] = {
    init() {},
    get: async () => () => ({ id: "mathgames-slides:plugin", autoStart: true, activate }),
  };
}
