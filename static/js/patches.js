// Where the page does a browser's work itself, because that is quicker. docs/runtime.md gives each saving.

// Pyodide and PyScript would ask for their files one after another. These are begun already, by their addresses, and
// `fetch` hands each over when it is asked for. After the last, it is the browser's own again.
export function handOver(begun) {
  const plainFetch = globalThis.fetch;
  globalThis.fetch = (request, options) => {
    const url = new URL(request.url ?? request, document.baseURI).href;
    const response = begun.get(url);
    begun.delete(url);
    if (!begun.size) globalThis.fetch = plainFetch;
    return response ?? plainFetch(request, options);
  };
}

// `showModal` would do this, but Chromium then styles the whole document again, and every still in it.
export function setModal(dialog, isOpen) {
  if (isOpen) dialog.show();
  for (const id of ["notices", "start", "table"]) document.getElementById(id).inert = isOpen;
  if (!isOpen) dialog.close();
}
