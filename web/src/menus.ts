/** A More menu is a disclosure and the element after it. It closes at a choice, at Escape, or at a tap elsewhere. */

const OPEN = "details.more-menu[open]";

export function listenToMenus(): void {
  // Before the button's action redraws the page.
  document.addEventListener(
    "click",
    ({ target }) => {
      if (!(target instanceof Element)) return;
      for (const menu of document.querySelectorAll<HTMLDetailsElement>(OPEN)) {
        const isWithin = (menu.closest("#panel") ?? menu.parentElement)?.contains(target);
        const isAChoice = target.closest("button") && !target.closest(".stays-open");
        if (isAChoice || !isWithin) menu.open = false;
      }
    },
    { capture: true },
  );
  document.addEventListener(
    "keydown",
    (event) => {
      const menu = document.querySelector<HTMLDetailsElement>(OPEN);
      if (event.key !== "Escape" || !menu) return;
      event.stopPropagation();
      menu.open = false;
      menu.querySelector("summary")?.focus();
    },
    { capture: true },
  );
  document.addEventListener(
    "toggle",
    ({ target }) => {
      if (!(target instanceof HTMLElement && target.closest("#panel"))) return;
      if (target.matches(OPEN)) target.scrollIntoView({ block: "nearest" });
      else if (target.matches(".more-menu")) target.closest("#panel")?.scrollTo(0, 0);
    },
    { capture: true },
  );
}
