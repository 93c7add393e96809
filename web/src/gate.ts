/** Starts the app, or tells a browser that is too old. It must run in any, so it is built as ES5, and uses `var`. */

/** The oldest browsers that work, in words, filled in by the build from `browsers.json`. */
declare var FLOOR: string;

/** Lookbehind dates Safari, `subgrid` Chrome, and `:has()` Firefox. */
function isRecent(): boolean {
  try {
    return (
      // biome-ignore lint/complexity/useRegexLiterals: as a literal it would stop an old Safari from reading this file
      new RegExp("(?<=a)b").test("ab") &&
      CSS.supports("grid-template-rows", "subgrid") &&
      CSS.supports("selector(:has(a))")
    );
  } catch {
    return false;
  }
}

function start(): void {
  var app = document.querySelector<HTMLLinkElement>("link#app");
  var script = document.createElement("script");
  if (!app) return;
  script.type = "module";
  script.src = app.href;
  document.head.appendChild(script);
}

function refuse(): void {
  var message = document.createElement("p");
  message.id = "too-old";
  message.setAttribute("role", "alert");
  message.textContent = `This browser is too old for Elbowroom, which needs at least ${FLOOR}. On an iPad or iPhone, update the system.`;
  document.documentElement.setAttribute("data-too-old", "");
  document.body.appendChild(message);
}

if (isRecent()) start();
else refuse();

export {};
