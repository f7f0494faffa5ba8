/** The page's address with its link's `#` back, if a mail program has made it `%23`. */
export function mendedAddress() {
  const [address] = location.href.split("#");
  const link = address.match(/%23(pw\d[\w.-]*)/);
  return link && `${address.replace(link[0], "")}#${link[1]}`;
}
