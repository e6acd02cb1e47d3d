// The service worker that lets the playground open with no network.

/** The build writes this in front. */
declare const BUILD: { readonly version: string; readonly files: readonly string[] };

interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const PREFIX = `typein ${location.pathname} `;
const on = (type: string, listener: (event: WorkerEvent) => void): void =>
  addEventListener(type, listener as EventListener);

on("install", (event) =>
  event.waitUntil(caches.open(PREFIX + BUILD.version).then((cache) => cache.addAll(["./", ...BUILD.files]))),
);

on("activate", (event) => {
  const isOld = (name: string): boolean => name.startsWith(PREFIX) && name !== PREFIX + BUILD.version;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

// The network comes first, so that a new build is seen at once.
on("fetch", (event) => {
  const kept = async (): Promise<Response> =>
    (await caches.match(event.request, { ignoreSearch: true })) ?? Response.error();
  event.respondWith(fetch(event.request).catch(kept));
});

export {};
