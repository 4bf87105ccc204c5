// Tell the second half of a double tap from a tap of its own.

const DOUBLE_TAP_MS = 300;
const FINGER_PX = 24;

// Give the result every click. For a double tap's second, it returns what the first landed on.
export function watchTaps(root) {
  let last, byTouch;
  root.addEventListener("pointerdown", ({ pointerType }) => (byTouch = pointerType === "touch"));

  return function firstTapOf(click) {
    if (!click.detail) return null; // a key pressed it
    // A mouse counts its own clicks, at the speed that its owner chose. A finger is timed here.
    const isSecond = byTouch
      ? last && click.timeStamp - last.timeStamp < DOUBLE_TAP_MS && apart(click, last) < FINGER_PX
      : click.detail % 2 === 0;
    const first = isSecond ? last?.target : null;
    last = isSecond ? null : click;
    return first;
  };
}

function apart(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}
