// Starts the wasm, says so plainly if that fails or it later panics, and offers updates.

/**
 * Looks a sentence up in the page's catalogue, as the wasm does.
 * @param {string} english
 * @returns {string}
 */
function t(english) {
  return JSON.parse(document.getElementById("words")?.textContent ?? "{}")[english] ?? english;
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
 * Trunk.toml writes the call to this.
 * @type {(script: string, wasm: string) => Promise<void>}
 */
// @ts-expect-error: it is a new global.
window.startParlour = async (script, wasm) => {
  if (typeof WebAssembly !== "object") {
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
    const [glue, response] = await Promise.all([import(script), fetch(wasm)]);
    await glue.default({ module_or_path: response });
  } catch (error) {
    console.error(error);
    if (!("stopped" in document.documentElement.dataset)) {
      showNotice(t("Parlour could not be loaded. Check the connection."), {
        [t("Try again")]: reloadPage,
      });
    }
    return;
  }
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
try {
  const { data } = JSON.parse(localStorage.getItem("parlour.settings") ?? "");
  document.documentElement.dataset.theme = data.theme;
} catch {
  // With no settings, or none that can be read, the system's theme stands.
}
