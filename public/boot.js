// Starts the wasm, says so plainly if that fails or it later panics, and offers updates.

const LANGUAGES = ["en", "es"];
/** How long a game's download has the connection to itself. */
const PATIENCE_MS = 8000;

/**
 * Looks a sentence up in the page's catalogue, as the wasm does.
 * @param {string} english
 * @returns {string}
 */
function t(english) {
  return JSON.parse(document.getElementById("words")?.textContent ?? "{}")[english] ?? english;
}

/**
 * The data that is saved under a key, or none if it cannot be read.
 * @param {string} key
 * @returns {Record<string, string>}
 */
function saved(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "").data ?? {};
  } catch {
    return {};
  }
}

/**
 * Fetches the catalogue of the player's language. Without it, the page stays in English.
 * @returns {Promise<void>}
 */
async function loadWords() {
  const wishes = [saved("parlour.settings").language, saved("parlour.animals.words").language];
  const known = navigator.languages.map((tag) => tag.split("-")[0]);
  const language = [...wishes, ...known].find((code) => LANGUAGES.includes(code)) ?? "en";
  if (language !== "en") {
    const textContent = JSON.stringify(await (await fetch(`${language}.json`)).json());
    const script = { id: "words", type: "application/json", textContent };
    document.head.append(Object.assign(document.createElement("script"), script));
    document.documentElement.lang = language;
  }
  for (const text of document.querySelectorAll("[data-words]"))
    text.textContent = t(text.textContent ?? "");
}

/**
 * @param {string} text
 * @param {Record<string, (notice: HTMLElement) => void>} buttons
 * @returns {void}
 */
function showNotice(text, buttons) {
  const notice = document.createElement("p");
  notice.className = "notice";
  notice.appendChild(document.createElement("span")).textContent = text;
  for (const [label, press] of Object.entries(buttons)) {
    const button = notice.appendChild(document.createElement("button"));
    button.textContent = label;
    button.onclick = () => press(notice);
  }
  document.getElementById("trouble")?.replaceChildren(notice);
}

/** @returns {void} */
function reloadPage() {
  location.reload();
}

/**
 * A new version waits, whole, until the player asks for it. Every move is saved, so the reload
 * costs no game.
 * @returns {Promise<void>}
 */
async function watchForUpdates() {
  const registration = await navigator.serviceWorker.register("sw.js");
  /** @type {() => void} */
  const offer = () => {
    const worker = registration.waiting;
    if (!worker || !navigator.serviceWorker.controller) return;
    showNotice(t("A new version is ready."), {
      [t("Update")]: () => {
        if (registration.waiting) {
          navigator.serviceWorker.oncontrollerchange = reloadPage;
          registration.waiting.postMessage("take over");
        } else {
          reloadPage();
        }
      },
      [t("Later")]: (notice) => notice.remove(),
    });
  };
  /** @type {() => void} */
  const awaitInstall = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = awaitInstall;
  awaitInstall();
  offer();
  // An installed app is resumed far more often than it is loaded.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  });
}

/**
 * A hidden tab paints nothing, so there is a limit to the wait.
 * @returns {Promise<unknown>}
 */
function firstPaint() {
  return new Promise((painted) => {
    setTimeout(painted, 300);
    new PerformanceObserver(painted).observe({ type: "paint", buffered: true });
  });
}

/**
 * index.html calls this, with the folder of the page's wasm.
 * @type {(folder: string) => Promise<void>}
 */
// @ts-expect-error: it is a new global.
window.startParlour = async (folder) => {
  const words = loadWords().catch(() =>
    showNotice(t("Your language could not be loaded. Check the connection."), {
      [t("Try again")]: reloadPage,
      [t("Later")]: (notice) => notice.remove(),
    }),
  );
  if (typeof WebAssembly !== "object") {
    await words;
    showNotice(t("Parlour needs WebAssembly, which this browser lacks or has turned off."), {});
    return;
  }
  addEventListener("parlour-panic", () => {
    document.documentElement.dataset.stopped = "";
    document.querySelector("main")?.remove();
    showNotice(t("Parlour has stopped, by a fault of its own. Your saves are safe."), {
      [t("Start again")]: () => {
        history.replaceState(history.state, "", "#/");
        reloadPage();
      },
    });
  });
  try {
    await firstPaint();
    const [script, wasm] = [import(`${folder}parlour.js`), fetch(`${folder}parlour_bg.wasm`)];
    const [glue, response] = await Promise.all([script, wasm, words]);
    const arrival = new Promise((ended) => {
      addEventListener("parlour-arrived", ended);
      setTimeout(ended, PATIENCE_MS);
    });
    await glue.default({ module_or_path: response });
    // The service worker's copying would slow the game that the player is waiting for.
    if ("away" in document.documentElement.dataset) await arrival;
  } catch (error) {
    console.error(error);
    await words;
    const isTooOld = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
    if (isTooOld) {
      showNotice(t("This browser is too old for Parlour. Update it, or try another."), {});
    } else if (!("stopped" in document.documentElement.dataset)) {
      showNotice(t("Parlour could not be loaded. Check the connection."), {
        [t("Try again")]: reloadPage,
      });
    }
  }
  // A build that cannot start needs the next one most of all.
  // Without a worker, as on plain HTTP, the games still run: only not offline.
  watchForUpdates().catch(() => {});
};

/**
 * The masthead and the tiles belong to the home screen only.
 * @returns {void}
 */
function noteRoute() {
  document.documentElement.toggleAttribute("data-away", /[^#/]/.test(location.hash));
}

// Until the wasm keeps the history, a tile adds no entry to it.
addEventListener("click", (event) => {
  const tile = /** @type {Element} */ (event.target).closest("#preview a");
  if (!(tile instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  location.replace(tile.href);
  noteRoute();
});
noteRoute();

// The chosen theme must be there for the first paint.
const { theme } = saved("parlour.settings");
if (theme) document.documentElement.dataset.theme = theme;
