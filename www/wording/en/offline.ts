// What the site says about its own updates.

export const offline = {
  "update.ready": "A new version of inarow is ready.",
  "update.reload": "Reload",
};
