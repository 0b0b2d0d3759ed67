"use strict";
{
  const slides = [...document.querySelectorAll("main > section")];
  const byId = (id) => document.getElementById(id);
  const [back, on, slider, place, contents] = ["back", "on", "slider", "place", "contents"].map(byId);
  let current = 0;

  const show = (wanted) => {
    const number = Math.min(Math.max(Math.trunc(wanted) || 1, 1), slides.length);
    if (number === current) return;
    current = number;
    contents.open = false;
    for (const fold of document.querySelectorAll("[popover]")) fold.hidePopover?.();
    slides.forEach((slide, index) => slide.classList.toggle("current", index + 1 === number));
    slider.value = number;
    place.value = `${number} / ${slides.length}`;
    back.disabled = number === 1;
    on.disabled = number === slides.length;
    scrollTo(0, 0);
    // A tape that is wider than the page starts just after its labels, one card before the state taken.
    const taken = slides[number - 1].querySelector(".tape .taken");
    if (taken) {
      const strip = taken.closest(".scrolls"), label = taken.parentNode.firstChild;
      const card = taken.getBoundingClientRect();
      strip.scrollLeft += card.left - label.getBoundingClientRect().right - card.width - 6;
    }
  };
  const go = (wanted) => {
    show(wanted);
    try {
      if (location.hash !== `#${current}`) history.pushState(null, "", `#${current}`);
    } catch {
      // Safari refuses more than 100 of these in a few seconds, which a held key can ask for.
    }
  };
  // A slide's id is its number, and a pop's is like `pop-30`.
  const slideWith = (id) => byId(id)?.closest("section")?.id ?? id;
  const followTheLink = () => {
    show(slideWith(location.hash.slice(1)));
    scrollTo(0, 0);
  };

  back.onclick = () => go(current - 1);
  on.onclick = () => go(current + 1);
  slider.oninput = () => show(slider.value);
  slider.onchange = () => go(slider.value);
  byId("jump")?.addEventListener("submit", (event) => {
    event.preventDefault();
    go(slideWith(`pop-${byId("pop").valueAsNumber}`));
    event.target.reset();
    byId("pop").blur();
  });
  addEventListener("click", (event) => {
    // What the mouse pressed must not keep the focus, or Space would press it again.
    if (event.detail > 0) event.target.closest("button, summary, a")?.blur();
    if (!event.target.closest("summary")) contents.open = false;
  });
  addEventListener("hashchange", followTheLink);
  addEventListener("load", followTheLink);
  addEventListener("keydown", (event) => {
    if (event.target.id === "pop") return;
    const pressesAButton = event.target.matches?.("button, a, summary") && [" ", "Enter"].includes(event.key);
    const next = current + 1, last = current - 1;
    const wanted = { ArrowRight: next, PageDown: next, " ": next, Enter: next, ArrowLeft: last, PageUp: last, Home: 1, End: slides.length }[event.key];
    if (wanted === undefined || pressesAButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(wanted);
  });

  // A swipe turns the slide, unless it began on something that scrolls sideways.
  let touch;
  addEventListener("touchstart", (event) => {
    const scroller = event.target.closest(".scrolls");
    const isBusy = event.target.closest("nav, [popover]") || (scroller && scroller.scrollWidth > scroller.clientWidth);
    touch = event.touches.length === 1 && !isBusy ? event.touches[0] : undefined;
  });
  addEventListener("touchend", (event) => {
    if (!touch) return;
    const across = event.changedTouches[0].clientX - touch.clientX, down = event.changedTouches[0].clientY - touch.clientY;
    if (Math.abs(across) > Math.max(50, 2 * Math.abs(down))) go(current - Math.sign(across));
  });

  history.scrollRestoration = "manual";
  document.querySelector("nav").hidden = false;
  followTheLink();
}
