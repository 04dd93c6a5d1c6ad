// A frame has globals, modules and GL contexts of its own, and costs far less than a new page.

/** Runs `script` in a frame of this origin, and hands `work` the `glprimer` that it defines. */
export async function inNewFrame<Jobs, Result>(
  script: string,
  work: (jobs: Jobs) => Result,
): Promise<Awaited<Result>> {
  const frame = document.body.appendChild(document.createElement("iframe"));
  frame.style.cssText = "position:fixed;inset:0;width:100%;height:100%;border:0";
  const inside = frame.contentWindow as Window;
  // Writing also gives it this page's address.
  inside.document.write(`<!DOCTYPE html><body><script>${script}</script>`);
  inside.document.close();
  try {
    return await work(Reflect.get(inside, "glprimer"));
  } finally {
    frame.remove();
  }
}
