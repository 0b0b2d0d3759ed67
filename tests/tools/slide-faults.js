// What is wrong with the slide that is up: whatever scrolls, and any text that is under 2.5% of the screen's height.
(() => {
  const screen = document.getElementById("screen");
  const boxes = [document.documentElement, document.querySelector("main"), screen, ...screen.querySelectorAll(".scrolls, pre")];
  const scrolling = boxes.filter((it) => it.scrollHeight > it.clientHeight + 2 || it.scrollWidth > it.clientWidth + 2);
  const faults = scrolling.map((it) => `${it.id || it.className || it.tagName} scrolls`);
  const size = (it, drawn = it) => parseFloat(getComputedStyle(it).fontSize) * (drawn.getScreenCTM?.().a ?? 1);
  const hasText = (it) => [...it.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const texts = [...document.querySelectorAll(":is(#top, #screen, footer) *")].filter((it) => hasText(it) && it.getClientRects().length);
  const sizes = texts.map((it) => [it.textContent, size(it)]);
  // The numbers of a board's rows and columns are drawn once, for all boards.
  const ruler = document.querySelector("#definitions .ruler");
  if (ruler && getComputedStyle(ruler).visibility === "visible") {
    for (const board of screen.querySelectorAll("svg.board")) sizes.push(["a ruler", size(ruler, board)]);
  }
  const [text, least] = sizes.reduce((a, b) => (b[1] < a[1] ? b : a));
  if (least < innerHeight * 0.025) faults.push(`${text}: ${((100 * least) / innerHeight).toFixed(2)}%`);
  const box = document.getElementById("command");
  box.value = box.placeholder;
  if (box.scrollWidth > box.clientWidth) faults.push("the placeholder is cut");
  box.value = "";
  return faults;
})();
