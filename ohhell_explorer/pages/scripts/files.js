// Files that Python sends, to be saved or printed.

export function download(name, type, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function print(html) {
  document.getElementById("oh-print")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: "oh-print", srcdoc: html });
  frame.title = tr("Printout");
  frame.style.cssText = "position:fixed;width:0;height:0;border:0;visibility:hidden";
  frame.onload = () => frame.contentWindow.print();
  document.body.append(frame);
}
