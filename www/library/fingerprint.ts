/** A short name for a text: its length, and its FNV-1a hash from each end. It tells copies, and keeps no secret. */
export function fingerprintOf(text: string): string {
  let [forward, backward] = [0x811c9dc5, 0x811c9dc5];
  for (let at = 0; at < text.length; at++) {
    forward = Math.imul(forward ^ text.charCodeAt(at), 0x01000193);
    backward = Math.imul(backward ^ text.charCodeAt(text.length - 1 - at), 0x01000193);
  }
  return [text.length, forward >>> 0, backward >>> 0].map((part) => part.toString(36)).join("-");
}
