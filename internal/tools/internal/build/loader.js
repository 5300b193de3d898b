// Downloads and starts the game, and says in a sentence why if it cannot.
"use strict";
(async () => {
  const [cover, progress, message] = ["cover", "progress", "message"].map((id) => document.getElementById(id));

  function stop(sentence) {
    cover.hidden = false;
    progress.hidden = true;
    message.textContent = sentence;
  }

  function obstacle() {
    if (location.protocol === "file:") {
      return "A browser cannot run Unseen straight from a folder. Put the folder on a web server, and open it from there.";
    }
    if (!window.WebAssembly || !window.DecompressionStream) {
      return "This browser is too old for Unseen, or has WebAssembly switched off. A current Firefox, Chrome, Edge or Safari will do.";
    }
    const gl = document.createElement("canvas").getContext("webgl2");
    if (!gl) {
      return "Unseen needs WebGL 2, which this browser lacks or has switched off. " +
        "Turn on graphics acceleration in its settings, try another browser, or play the desktop version.";
    }
    gl.getExtension("WEBGL_lose_context")?.loseContext();
  }

  async function download() {
    const response = await fetch(cover.dataset.game);
    if (!response.ok) {
      throw new Error(`the server answered ${response.status}`);
    }
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, out) {
        received += chunk.length;
        progress.value = Math.min(1, received / cover.dataset.bytes);
        message.textContent = `Loading: ${Math.floor(100 * progress.value)}% of ${(cover.dataset.bytes / 1e6).toFixed(1)} MB`;
        out.enqueue(chunk);
      },
    });
    const wasm = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  }

  // The bytes of a file of this site, or else the reason as text. Neither the path nor a redirect may lead elsewhere.
  window.unseenFetch = async (path, mostBytes) => {
    const tooLarge = `it is larger than the limit of ${mostBytes >> 20} MiB`;
    try {
      const response = await fetch(path, { mode: "same-origin", cache: "no-cache" });
      if (!response.ok) {
        return response.status === 404 ? "this site has no such file" : `the server answered ${response.status}`;
      }
      const reader = response.body.getReader();
      const chunks = [];
      let received = 0;
      while (Math.max(received, response.headers.get("Content-Length")) <= mostBytes) {
        const { done, value } = await reader.read();
        if (done) {
          return new Uint8Array(await new Blob(chunks).arrayBuffer());
        }
        chunks.push(value);
        received += value.length;
      }
      await reader.cancel();
      return tooLarge;
    } catch {
      return "the connection failed, or the path leads to another site";
    }
  };

  // Safari throws if the address changes too often, and the next change puts it right.
  window.unseenAddress = (address) => {
    try {
      history.replaceState(null, "", address);
    } catch {}
  };
  window.unseenCopyAddress = async () => navigator.clipboard?.writeText(location.href).then(() => true, () => false);

  // A link that differs only in its position would not load the page by itself.
  addEventListener("hashchange", () => location.reload());

  // Ebitengine asks for every frame, even with nothing to draw. While the game says that it may doze, its
  // frames come four to the second, until the next input.
  function letDoze() {
    const nap = 250, wakeful = 3000; // milliseconds
    const request = requestAnimationFrame.bind(window);
    let drowsy = false, stirred = 0, wake = () => {};
    window.unseenDoze = () => { drowsy = true; };
    window.requestAnimationFrame = (frame) => {
      const dozes = drowsy && performance.now() - stirred > wakeful;
      drowsy = false;
      if (!dozes) {
        return request(frame);
      }
      const timer = setTimeout(() => wake(), nap);
      wake = () => {
        wake = () => {};
        clearTimeout(timer);
        request(frame);
      };
    };
    for (const type of ["pointermove", "pointerdown", "pointerup", "keydown", "wheel", "drop", "paste", "resize", "focus"]) {
      addEventListener(type, () => { stirred = performance.now(); wake(); }, { capture: true, passive: true });
    }
  }
  letDoze();

  const why = obstacle();
  if (why) {
    return stop(why);
  }
  progress.hidden = false;
  message.textContent = "Loading";
  let go, game;
  try {
    go = new Go();
    game = await WebAssembly.instantiateStreaming(download(), go.importObject);
  } catch (error) {
    return stop(`Unseen could not be loaded (${error.message}). Reload the page to try again.`);
  }

  // Now the worker finds the download in the browser's cache. Without one, the game still plays online.
  async function keepForOffline() {
    const registration = await navigator.serviceWorker.register("worker.js", { updateViaCache: "none" });
    await registration.update();
  }
  keepForOffline().catch(() => {});

  // A file dropped beside the canvas would otherwise take the place of the page.
  for (const type of ["dragover", "drop"]) {
    addEventListener(type, (event) => event.preventDefault());
  }
  // Ebitengine stops at a dropped file that is on no disk, such as a picture dragged from another page.
  addEventListener("drop", (event) => {
    if ([...event.dataTransfer.items].some((item) => item.kind === "file" && !item.webkitGetAsEntry())) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, true);
  let running = true;
  requestAnimationFrame(() => requestAnimationFrame(() => { cover.hidden = running; }));
  try {
    await go.run(game.instance);
  } finally {
    running = false;
    stop("Unseen has stopped. Reload the page, and choose Continue to carry on from the last autosave.");
  }
})();
