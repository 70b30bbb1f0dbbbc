/** This page's address under `https:` or `http:`, on the same port. */
export function ownAddressUnder(protocol: string): URL {
  const address = new URL(location.href);
  address.protocol = protocol;
  address.port = location.port || (location.protocol === "https:" ? "443" : "80");
  return address;
}
