// Shows a board's picture and status line, passes keys to Python, and names the controls around it.

const GAME_KEY = /^([0-9]|Backspace|Enter)$/;

function nameControls(board) {
  for (const slider of board.querySelectorAll(".widget-slider")) {
    const name = slider.querySelector(".widget-label")?.textContent;
    slider.querySelector("[role=slider]")?.setAttribute("aria-label", name);
    slider.querySelector(".widget-readout")?.setAttribute("contenteditable", "false");
  }
  for (const peg of board.querySelectorAll(".mathgames-peg")) peg.setAttribute("aria-label", peg.title);
}

function wire(board, stage, model, signal) {
  const on = (type, handler, capture = false) => board.addEventListener(type, handler, { capture, signal });
  const modified = (event) => event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;

  on("keydown", (event) => {
    // Shift+Enter, Ctrl+S and Escape stay JupyterLab's. A plain `d d` would delete the cell.
    if (event.ctrlKey || event.metaKey || event.key === "Escape" || (event.key === "Enter" && modified(event))) return;
    event.stopPropagation();
    const onButton = event.target.matches("button") && event.key !== "Enter";
    if (model.get("takes_keys") && (event.target === stage || onButton) && GAME_KEY.test(event.key)) {
      event.preventDefault();
      stage.focus({ preventScroll: true });
      model.send({ key: event.key });
    }
  });
  // By keyup, the text box has sent its value, so the button's action reads what was typed.
  on("keyup", (event) => {
    if (event.key === "Enter" && !modified(event) && event.target.matches("input")) {
      event.target.closest(".mathgames-entry")?.querySelector("button").click();
    }
  });
  on("click", (event) => {
    const button = event.target.closest("button");
    if (event.detail > 1 && button?.matches(".mathgames-once")) event.stopPropagation();
    if (event.detail && button && model.get("takes_keys")) stage.focus({ preventScroll: true });
  }, true);

  const observer = new MutationObserver(() => nameControls(board));
  observer.observe(board, { childList: true, subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
  nameControls(board);
}

function render({ model, el }) {
  el.innerHTML = `<div class="mathgames-stage"><img></div><div class="mathgames-status" role="status"></div>
    <div class="mathgames-asleep">The kernel has restarted. Run the lesson's first cell, then run this cell again.</div>`;
  const [stage, status] = el.children;
  if (model.get("takes_keys")) {
    stage.tabIndex = 0;
    stage.role = "group";
    stage.ariaLabel = "Game board. Digits place pegs, Backspace takes one back, and Enter guesses.";
  }
  const update = () => {
    Object.assign(stage.firstChild, model.get("picture"));
    if (status.textContent !== model.get("status")) status.textContent = model.get("status");
    status.classList.toggle("mathgames-problem", model.get("problem"));
  };
  model.on("change:picture change:status change:problem", update);
  update();

  // This view is rendered before it is put inside its board.
  const life = new AbortController();
  const attach = () => {
    const board = el.closest(".mathgames-board");
    if (board) wire(board, stage, model, life.signal);
    else if (!life.signal.aborted) setTimeout(attach, 20);
  };
  attach();
  return () => life.abort();
}

export default { render };
