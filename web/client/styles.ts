/** Lets a screen bring its own stylesheet. */

/** For the top of a screen's module: `await addStylesheet(new URL("./map.css", import.meta.url))`. */
export function addStylesheet(url: URL): Promise<void> {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = url.href;
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.addEventListener("load", () => resolve());
    link.addEventListener("error", () => reject(new Error(`Could not load ${url}`)));
  });
}
