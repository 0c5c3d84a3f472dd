// The kernel sends each piece of each print as a message, and drawing them one by one freezes the page.
const PAUSE = 100; // milliseconds
const MOST = 320_000; // characters from one cell. The course's own limit is lower, unless its help is off.
const ENOUGH = "\nThis cell prints too much, so the rest is not shown. Press the stop button (■) to end it.\n";

// Returns a function like `send`, which joins printed pieces that follow one another.
export function gatherPrinting(send) {
  let held;
  let printed = 0;

  function release() {
    if (held) send(held);
    held = undefined;
  }

  function hold(message) {
    const room = MOST - printed;
    printed += message.content.text.length;
    if (room < 0) return;
    if (printed > MOST) message.content.text = message.content.text.slice(0, room) + ENOUGH;
    if (held?.content.name === message.content.name) {
      held.content.text += message.content.text;
    } else {
      release();
      held = message;
      setTimeout(release, PAUSE);
    }
  }

  return (message) => {
    if (message.header.msg_type === "stream") return hold(message);
    if (message.header.msg_type === "status") printed = 0;
    release();
    send(message);
  };
}
