// A service worker. When a tunnel's address has gone, a reload gets the page that offline.js has stored.

/** @param {Request} request */
async function pageFor(request) {
  const response = await fetch(request).catch(() => Response.error());
  // Providers answer for a tunnel that has gone with one of these.
  const gone = response.type === "error" || response.status === 404 || response.status >= 500;
  return (gone && (await caches.match(request, { ignoreSearch: true }))) || response;
}

addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.mode === "navigate") event.respondWith(pageFor(event.request));
});
