/** A browser may keep a site's settings for days, and run a new lesson with an old extension. */

{
  const plainFetch = window.fetch;
  window.fetch = (address, options) =>
    /\/(jupyter-lite|api\/contents\/.*all)\.json/.test(address)
      ? plainFetch(address, { ...options, cache: "no-cache" })
      : plainFetch(address, options);
}
