// For each new window Chromium starts renderers for its own address bar, and a spare one. Every test
// opens a window, and those took more processor time than the page under test.
const UNUSED = [
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
];

// Chromium heeds only the last such flag, so this repeats the features that Playwright turns off.
const OFF_IN_PLAYWRIGHT = [
  "AimEnabled",
  "AutoDeElevate",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "BlockOriginHeaderModificationOnRedirect",
  "DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider",
  "GlobalMediaControls",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "ThirdPartyStoragePartitioning",
  "Translate",
];

export const CHROMIUM_FLAGS = [`--disable-features=${[...UNUSED, ...OFF_IN_PLAYWRIGHT].join()}`];
