// The code in this page's address. It is used once, so that a reload resumes the work.
export function takeFromAddress() {
  const address = new URL(location.href);
  const code = [address.hash.slice(1), address.searchParams.get("code")].find((text) => text?.startsWith("OH"));
  if (!code) return "";
  address.hash = "";
  address.searchParams.delete("code");
  history.replaceState(null, "", address);
  return code;
}
