// What the site says when the library cannot keep something.

export const saving = {
  "saving.in-memory":
    "This browser does not let inarow keep a library here. Your studies last only until this tab closes, so save a backup before you go.",
  "saving.full":
    "Storage is full, so your latest changes are not saved. Save a copy to a file, then free some space.",
  "saving.failed":
    "Your latest changes could not be saved. Save a copy to a file, so that they are not lost.",
  "saving.newer":
    "Your library belongs to a newer version of inarow, so changes are not saved. Save a copy to a file, then reload the page.",
  "saving.other-version": "There is another version of this, from another tab or a backup.",
  "saving.other-version.switch": "Switch to it",
};
