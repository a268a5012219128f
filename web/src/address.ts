// The address bar, whose fragment names what is on screen. A browser sends it to no server.

/** One of the app's pages. */
export interface View {
  readonly element: HTMLElement;
  /** Shows what the address names. Called each time that it comes on screen, or that changes. */
  enter(address: URLSearchParams): void | Promise<void>;
  /** Called when another page takes its place. */
  leave?(): void;
  /** Acts on a key, and says whether it did. */
  onKey?(event: KeyboardEvent): boolean;
}

export const currentAddress = () => new URLSearchParams(location.hash.slice(1));

/** Shows another page or document. The Back button returns to this one. */
export function go(fragment: string) {
  if (fragment !== location.hash) history.pushState(null, "", fragment);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Makes the address name the document that has come on screen. */
export function settleAddress(fragment: string) {
  if (fragment !== location.hash) history.replaceState(null, "", fragment);
}
