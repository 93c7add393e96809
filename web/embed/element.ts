/** `<elbowroom-map>`: its text is a sketch, shown as text until it is tapped or, with `start="visible"`, seen. */

const SITE = new URL("./", (document.currentScript as HTMLScriptElement).src).href;

function styled<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, style: string): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.style.cssText = style;
  return made;
}

class ElbowroomMap extends HTMLElement {
  connectedCallback(): void {
    if (this.shadowRoot) return;
    const box = styled("div", "border: 1px solid #9a8f79; border-radius: 8px; overflow: hidden; cursor: pointer");
    const text = styled("pre", "margin: 0; padding: 0 1em 1em; overflow-x: auto; line-height: 1.15");
    const button = styled(
      "button",
      "width: 100%; height: 44px; border: 0; background: #28577a; color: #fff; font: inherit",
    );
    text.append(document.createElement("slot"));
    button.append("Tap to play this map in Elbowroom");
    box.append(text, button);
    box.addEventListener("click", () => this.start());
    this.attachShadow({ mode: "open" }).append(box);
    if (this.getAttribute("start") !== "visible") return;
    new IntersectionObserver((entries, observer) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      this.start();
    }).observe(box);
  }

  private start(): void {
    const height = Number.parseInt(this.getAttribute("height") ?? "", 10) || 400;
    const frame = styled(
      "iframe",
      `box-sizing: border-box; width: 100%; height: ${height}px; border: 1px solid #9a8f79`,
    );
    frame.title = "Elbowroom map";
    frame.src = `${SITE}?embed#/sketch/${encodeURIComponent((this.textContent ?? "").replace(/^\r?\n/, ""))}`;
    this.shadowRoot?.replaceChildren(frame);
  }
}

if (!customElements.get("elbowroom-map")) customElements.define("elbowroom-map", ElbowroomMap);

export {};
