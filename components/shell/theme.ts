export const THEME_KEY = "holdfast.theme";

/** Runs before the first paint, so that a chosen theme never flashes the other. */
export const RESTORE_THEME_SCRIPT = `try{document.documentElement.dataset.theme=localStorage.getItem("${THEME_KEY}")??""}catch{}`;
