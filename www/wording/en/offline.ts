// What the site says about working offline, and its own updates.

export const offline = {
  "offline.ready": "Ready to play offline.",
  "update.ready": "A new version of inarow is ready.",
  "update.reload": "Reload",
};
