// Starts the wasm, says so plainly if that fails or it later panics, and offers updates.

const LANGUAGES = ["en", "es"];
/** How long a game's download has the connection to itself. */
const PATIENCE_MS = 8000;

/** @type {Record<string, string>} */
let catalogue = {};

/**
 * Looks a sentence up in the page's catalogue, as the wasm does.
 * @param {string} english
 * @returns {string}
 */
function t(english) {
  return catalogue[english] ?? english;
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
 * The language that the player has just chosen, or chose before, or else the browser's.
 * @returns {string}
 */
function chooseLanguage() {
  const justChosen = window.name.match(/^parlour-(\w+)$/)?.[1] ?? "";
  if (justChosen) window.name = "";
  const chosen = [saved("parlour.settings").language, saved("parlour.animals.words").language];
  const known = navigator.languages.map((tag) => tag.split("-")[0]);
  return [justChosen, ...chosen, ...known].find((code) => LANGUAGES.includes(code)) ?? "en";
}

/**
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function fetchWhole(address) {
  const response = await fetch(address);
  // A host may answer for a missing file with its front page, and a hotel's wifi with its own.
  const isPage = response.headers.get("content-type")?.includes("html");
  if (!response.ok || isPage) throw new Error(`${address} did not arrive`);
  return response;
}

/**
 * Fetches the catalogue of the player's language: the page's sentences, the zoo's, and the messages
 * of Animals as one text. Without it, the page stays in English.
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function loadWords(folder) {
  const language = chooseLanguage();
  if (language !== "en") {
    const names = [`${language}.json`, `${language}.zoo.json`, `animals.${language}.properties`];
    const [page, zoo, animals] = await Promise.all(
      names.map(async (name) => (await fetchWhole(folder + name)).text()),
    );
    catalogue = { ...JSON.parse(page), ...JSON.parse(zoo), "animals.properties": animals };
    const textContent = JSON.stringify(catalogue);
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

/**
 * Whether the wasm holds something that storage has refused.
 * @returns {boolean}
 */
function isUnsaved() {
  return !dispatchEvent(new Event("parlour-leaving", { cancelable: true }));
}

/**
 * For when nothing would be lost, or the player has agreed to lose it.
 * @returns {void}
 */
function reloadPage() {
  window.onbeforeunload = null;
  location.reload();
}

/**
 * iOS never fires `beforeunload`, so the page asks for itself.
 * @param {() => void} reload
 * @returns {void}
 */
function askBefore(reload) {
  if (isUnsaved()) {
    showNotice(t("That reloads the page, and what is not saved will be lost."), {
      [t("Reload anyway")]: reload,
      [t("Later")]: (notice) => notice.remove(),
    });
  } else {
    reload();
  }
}

/**
 * A new version waits, whole, until the player asks for it.
 * @returns {Promise<void>}
 */
async function watchForUpdates() {
  const registration = await navigator.serviceWorker.register("sw.js");
  /** @type {() => void} */
  const update = () => {
    if (registration.waiting) {
      navigator.serviceWorker.oncontrollerchange = reloadPage;
      registration.waiting.postMessage("take over");
    } else {
      reloadPage();
    }
  };
  /** @type {() => void} */
  const offer = () => {
    if (!registration.waiting || !navigator.serviceWorker.controller) return;
    showNotice(t("A new version is ready."), {
      [t("Update")]: () => askBefore(update),
      [t("Later")]: (notice) => notice.remove(),
    });
  };
  navigator.serviceWorker.controller?.postMessage("started");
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
 * Waits until so many bytes of a response have come, or all of it.
 * @param {Response} response
 * @param {number} bytes
 * @returns {Promise<void>}
 */
async function progressOf(response, bytes) {
  const reader = response.body?.getReader();
  for (let left = bytes; reader && left > 0; ) {
    left -= (await reader.read()).value?.length ?? left;
  }
  reader?.cancel();
}

/**
 * Asks for the files of the game that a link names. The wasm would ask only once it runs.
 * @param {string} folder
 * @param {string} parts as in "klondike=chunk_3,split_klondike animals=split_animals"
 * @returns {void}
 */
function preload(folder, parts) {
  const files = new Map(parts.split(" ").map((part) => [part.split("=")[0], part.split("=")[1]]));
  /** @type {(link: Partial<HTMLLinkElement>) => void} */
  const add = (link) => document.head.append(Object.assign(document.createElement("link"), link));
  const screen = location.hash.split("/")[1];
  const tile = [...document.querySelectorAll("[data-part]")].find((it) =>
    it.getAttribute("data-routes")?.split(" ").includes(screen),
  );
  for (const file of files.get(tile?.getAttribute("data-part") ?? "")?.split(",") ?? [])
    add({ rel: "preload", as: "fetch", crossOrigin: "anonymous", href: `${folder}${file}.wasm` });
}

/**
 * Whether what came for the script and the wasm was those, and not a page under their names.
 * @param {string} folder
 * @returns {Promise<boolean>}
 */
async function areOurs(folder) {
  const [script, wasm] = await Promise.all(
    ["parlour.js", "parlour_bg.wasm"].map(async (name) => (await fetchWhole(folder + name)).text()),
  );
  return !script.trimStart().startsWith("<") && wasm.startsWith("\0asm");
}

/**
 * index.html calls this, with the folder of this build's files, its parts, and its first wasm's size.
 * @type {(folder: string, parts: string, bytes: string) => Promise<void>}
 */
// @ts-expect-error: it is a new global.
window.startParlour = async (folder, parts, bytes) => {
  document.documentElement.dataset.folder = folder;
  const words = loadWords(folder).catch(() =>
    showNotice(t("Your language could not be loaded. Check the connection."), {
      [t("Try again")]: () => askBefore(reloadPage),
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
    const [script, wasm] = [import(`${folder}parlour.js`), fetchWhole(`${folder}parlour_bg.wasm`)];
    // Asked for at about this point, the game follows the first wasm down a slow line with no gap,
    // and that starts up meanwhile.
    wasm
      .then((response) => progressOf(response.clone(), Number(bytes) * 0.6))
      .then(() => preload(folder, parts))
      .catch(() => {});
    const [glue, response] = await Promise.all([script, wasm, words]);
    const arrival = new Promise((ended) => {
      addEventListener("parlour-settled", ended);
      setTimeout(ended, PATIENCE_MS);
    });
    await glue.default({ module_or_path: response });
    // The service worker's copying would slow the game that the player is waiting for.
    if ("away" in document.documentElement.dataset) await arrival;
  } catch (error) {
    console.error(error);
    await words;
    const isUnreadable = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
    if (isUnreadable && (await areOurs(folder).catch(() => false))) {
      showNotice(t("This browser is too old for Parlour. Update it, or try another."), {
        [t("Try again")]: reloadPage,
      });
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

// Only the tab that the player last turned to plays by itself, so it writes over no other's game.
const tabs = new BroadcastChannel("parlour");

/**
 * @param {boolean} isBehind
 * @returns {void}
 */
function noteAttention(isBehind) {
  if (!isBehind) tabs.postMessage("here");
  if (isBehind === "behind" in document.documentElement.dataset) return;
  document.documentElement.toggleAttribute("data-behind", isBehind);
  dispatchEvent(new Event("parlour-attention"));
}

tabs.onmessage = () => noteAttention(true);
for (const turn of ["focus", "hashchange", "pointerdown", "keydown"])
  addEventListener(turn, () => noteAttention(false));
addEventListener("visibilitychange", () => document.hidden || noteAttention(false));
noteAttention(false);

addEventListener("parlour-reload", reloadPage);
window.onbeforeunload = (event) => {
  if (isUnsaved()) event.preventDefault();
};

// The chosen theme must be there for the first paint.
const { theme } = saved("parlour.settings");
if (theme) document.documentElement.dataset.theme = theme;
